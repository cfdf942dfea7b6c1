package land

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"strata/jobs/feed"
)

const (
	copyHeader  = "PGCOPY\n\xff\r\n\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x00"
	copyTrailer = "\xff\xff"
)

var copyColumns = append([]string{"site_id", "fetch_id", "source", "observed_at"}, feed.RowColumns...)

// copy sends records from the spool to the table behind ods.<entity>, and then the templates that they name.
func (l *landing) copy(ctx context.Context, positions []int32) error {
	if len(positions) == 0 {
		return nil
	}
	source := "file"
	if l.Origin == feed.API {
		source = feed.API
	}
	rows := &copyReader{landing: l, positions: positions, templates: map[*feed.Template]bool{}}
	rows.prefix = binary.BigEndian.AppendUint16(nil, uint16(len(copyColumns)))
	rows.prefix = feed.AppendColumn(feed.AppendBigint(feed.AppendBigint(rows.prefix, l.SiteID), l.fetchID), source)
	rows.ready.WriteString(copyHeader)

	_, err := l.tx.Conn().PgConn().CopyFrom(ctx, rows, fmt.Sprintf("copy %s (%s) from stdin (format binary)",
		l.table("rows"), strings.Join(copyColumns, ", ")))
	for template := range rows.templates {
		if err == nil {
			_, err = l.tx.Exec(ctx, "insert into "+l.table("templates")+" values ($1, $2, $3) on conflict do nothing",
				l.SiteID, pgtype.UUID{Bytes: template.ID, Valid: true}, template.Text)
		}
	}
	return err
}

func (l *landing) table(part string) string {
	return pgx.Identifier{"ods", "_" + part + "_" + l.Endpoint.Entity}.Sanitize()
}

type copyReader struct {
	landing   *landing
	positions []int32
	prefix    []byte
	ready     bytes.Buffer
	templates map[*feed.Template]bool
}

func (r *copyReader) Read(p []byte) (int, error) {
	for r.ready.Len() < len(p) && len(r.positions) > 0 {
		position := r.positions[0]
		at, damaged := r.landing.damaged[position] // A mended row takes the damaged one's place in history.
		if !damaged {
			at = r.landing.At
		}
		row, template, err := r.landing.AppendRow(feed.AppendTime(append(r.ready.AvailableBuffer(), r.prefix...), at.UnixMicro()), int(position))
		if err != nil {
			return 0, err
		}
		r.ready.Write(row)
		if template != nil {
			r.templates[template] = true
		}
		if r.positions = r.positions[1:]; len(r.positions) == 0 {
			r.ready.WriteString(copyTrailer)
		}
	}
	return r.ready.Read(p)
}
