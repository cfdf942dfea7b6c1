package land

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"strata/jobs/feed"
)

const (
	copyHeader  = "PGCOPY\n\xff\r\n\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x00"
	copyTrailer = "\xff\xff"
)

var copyColumns = append([]string{"site_id", "fetch_id", "source", "observed_at"}, feed.RowColumns...)

// copy sends records from the spool to ods.<entity>, as they are encoded there.
func (l *landing) copy(ctx context.Context, positions []int32) error {
	if len(positions) == 0 {
		return nil
	}
	source := "file"
	if l.Origin == feed.API {
		source = feed.API
	}
	rows := &copyReader{landing: l, positions: positions}
	rows.prefix = binary.BigEndian.AppendUint16(nil, uint16(len(copyColumns)))
	rows.prefix = feed.AppendColumn(feed.AppendBigint(feed.AppendBigint(rows.prefix, l.SiteID), l.fetchID), source)
	rows.ready.WriteString(copyHeader)

	_, err := l.tx.Conn().PgConn().CopyFrom(ctx, rows, fmt.Sprintf("copy %s (%s) from stdin (format binary)",
		pgx.Identifier{"ods", l.Endpoint.Entity}.Sanitize(), strings.Join(copyColumns, ", ")))
	return err
}

type copyReader struct {
	landing   *landing
	positions []int32
	prefix    []byte
	ready     bytes.Buffer
}

func (r *copyReader) Read(p []byte) (int, error) {
	for r.ready.Len() < len(p) && len(r.positions) > 0 {
		position := r.positions[0]
		head, payload, err := r.landing.Row(int(position))
		if err != nil {
			return 0, err
		}
		at, damaged := r.landing.damaged[position] // A mended row takes the damaged one's place in history.
		if !damaged {
			at = r.landing.At
		}
		r.ready.Write(r.prefix)
		r.ready.Write(feed.AppendTime(r.ready.AvailableBuffer(), at))
		r.ready.Write(head)
		r.ready.Write(payload)
		if r.positions = r.positions[1:]; len(r.positions) == 0 {
			r.ready.WriteString(copyTrailer)
		}
	}
	return r.ready.Read(p)
}
