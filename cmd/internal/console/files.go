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
	"strata/jobs/engine/queue"
	"strata/jobs/pipeline/feiqiu/ledger"
)

// Files that leave and enter through the console.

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

func serveLedgerTemplate(v *visit) error {
	var content bytes.Buffer
	if err := ledger.WriteTemplate(&content); err != nil {
		return err
	}
	v.sendFile("ledger", "xlsx", content.Bytes())
	return nil
}

func uploadLedger(s *server, v *visit) error {
	upload, header, err := v.r.FormFile("file")
	if err != nil {
		return badRequest("error.form")
	}
	defer upload.Close()
	file, err := ledger.Read(upload, header.Filename, v.r.PostFormValue("encoding"))
	if err != nil {
		return refusal{err}
	}
	file.ReplaceBuckets = v.r.PostFormValue("replace") == "buckets"

	summary, err := ledger.Import(v.r.Context(), v.tx, v.Site.id, file, func(request queue.Request) (queue.Result, error) {
		return s.Work(v.r.Context(), request)
	})
	if err != nil {
		return asRefusal(err)
	} else if summary.Loaded == 0 && summary.Err() != nil {
		return summary.Err()
	}
	v.Notice = &notice{Text: v.say("upload.done", summary.Loaded, summary.Replaced)}
	if len(summary.UnknownIDs) > 0 {
		v.Notice.Details = append(v.Notice.Details, v.say("upload.unknown", strings.Join(summary.UnknownIDs, ", ")))
	}
	if summary.Err() != nil {
		v.Notice.Details = append(v.Notice.Details, v.say("upload.scores_failed", summary.RequestID))
	}
	return nil
}
