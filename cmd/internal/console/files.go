package console

import (
	"bytes"
	"fmt"
	"mime"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/cmd/internal/cli/export"
)

// Files that leave through the console.

var contentTypes = map[string]string{
	"csv":  "text/csv; charset=utf-8",
	"xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

func (s *server) alone(v *visit, work func() error) error {
	if err := s.heavy.Acquire(v.r.Context(), 1); err != nil {
		return err
	}
	defer s.heavy.Release(1)
	return work()
}

// export sends all of a block's rows or none: a file that is cut short would pass for a whole one.
func (s *server) export(v *visit) error {
	id, format := v.r.URL.Query().Get("export"), v.r.URL.Query().Get("format")
	var content bytes.Buffer
	write := func() error {
		i := slices.IndexFunc(v.Page.blocks, func(b block) bool { return b.ID == id && b.IsList() })
		if i < 0 || contentTypes[format] == "" {
			return errNotFound
		}
		sql, err := v.statement(v.Page.blocks[i].source)
		if err != nil {
			return err
		}
		sql = "select * from (" + sql + ") as listed limit "
		head, err := v.query(sql + "0")
		if err != nil {
			return err
		}
		options := export.Options{Format: format, Zone: v.Zone()}
		for _, name := range head.columns {
			options.Headers = append(options.Headers, fields[name][v.language])
		}
		rows, err := export.Query(v.r.Context(), v.tx, &content, options, fmt.Sprint(sql, exportRows+1), v.args)
		if rows > exportRows {
			return badRequest("error.too_many", exportRows)
		}
		return err
	}
	if err := s.alone(v, func() error { return s.transact(v, pgx.ReadOnly, write) }); err != nil {
		return err
	}
	v.sendFile(strings.ReplaceAll(v.Page.ID, "/", "-")+"-"+id, format, content.Bytes())
	return nil
}

func (v *visit) sendFile(name, format string, content []byte) {
	v.w.Header().Set("Content-Type", contentTypes[format])
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name + "." + format}))
	http.ServeContent(v.w, v.r, "", time.Time{}, bytes.NewReader(content))
}
