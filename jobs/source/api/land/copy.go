package land

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"strata/jobs/source/api/feed"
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
	// pgx gets a pipe and not the batch: when the connection is lost, it returns while it is still reading.
	rows, into := io.Pipe()
	defer into.CloseWithError(io.ErrUnexpectedEOF)
	copied := make(chan error, 1)
	go func() {
		_, err := l.tx.Conn().PgConn().CopyFrom(ctx, rows,
			fmt.Sprintf("copy %s (%s) from stdin (format binary)", l.table("rows"), strings.Join(copyColumns, ", ")))
		_ = rows.Close()
		copied <- err
	}()
	templates, err := l.writeRows(into, positions)
	into.CloseWithError(err)
	err = cmp.Or(<-copied, err)

	for template := range templates {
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

// writeRows writes records in COPY's binary format, and returns the templates that they name.
func (l *landing) writeRows(w io.Writer, positions []int32) (map[*feed.Template]bool, error) {
	source := "file"
	if l.Origin == feed.API {
		source = feed.API
	}
	prefix := binary.BigEndian.AppendUint16(nil, uint16(len(copyColumns)))
	prefix = feed.AppendColumn(feed.AppendBigint(feed.AppendBigint(prefix, l.SiteID), l.fetchID), source)

	templates := map[*feed.Template]bool{}
	buffered := bufio.NewWriterSize(w, 60<<10) // It keeps its first error for later calls.
	_, _ = buffered.WriteString(copyHeader)
	for _, position := range positions {
		at, damaged := l.damaged[position] // A mended row takes the damaged one's place in history.
		if !damaged {
			at = l.At
		}
		row, template, err := l.AppendRow(feed.AppendTime(append(buffered.AvailableBuffer(), prefix...), at.UnixMicro()), int(position))
		if err == nil {
			_, err = buffered.Write(row)
		}
		if err != nil {
			return nil, err
		}
		if template != nil {
			templates[template] = true
		}
	}
	_, _ = buffered.WriteString(copyTrailer)
	return templates, buffered.Flush()
}
