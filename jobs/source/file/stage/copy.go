package stage

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"strata/jobs/source/file/sheet"
)

const (
	batchRows    = 5000
	mostBadCells = 50
)

var (
	copyEscapes = strings.NewReplacer(`\`, `\\`, "\t", `\t`, "\n", `\n`, "\r", `\r`)
	// copyPlace finds the line and column in the context of an error in COPY.
	copyPlace = regexp.MustCompile(`COPY incoming, line (\d+), column (.*?): `)
)

// copyRows fills incoming, or lists the cells that stand in the way.
func (l *landing) copyRows(ctx context.Context, file *sheet.Table) error {
	_, err := l.tx.Exec(ctx, `create temp table incoming as select 0 as "row in file", `+
		list("", l.given)+l.exactColumns()+" from "+l.table.name+" with no data")
	if err != nil {
		return err
	}
	var bad sheet.BadCells
	var rows []sheet.Row
	var data bytes.Buffer
	for row, err := range file.Rows() {
		if err != nil {
			return err
		}
		l.Read++
		if bad = append(bad, l.encode(&data, row)...); len(bad) >= mostBadCells {
			break
		}
		if rows = append(rows, row); len(rows) == batchRows {
			if len(bad) == 0 {
				if err := l.copyBatch(ctx, &data, rows); err != nil {
					return err
				}
			}
			rows = rows[:0]
			data.Reset()
		}
	}
	if len(bad) > 0 {
		return bad
	}
	if err := l.copyBatch(ctx, &data, rows); err != nil {
		return err
	}
	if err := l.checkExact(ctx, file); err != nil {
		return err
	}
	_, err = l.tx.Exec(ctx, "analyze pg_temp.incoming")
	return err
}

// encode appends a row in COPY's text format.
func (l *landing) encode(data *bytes.Buffer, row sheet.Row) sheet.BadCells {
	bad := row.Unreadable
	data.WriteString(strconv.Itoa(row.Number))
	var exact []byte
	for i, c := range l.given {
		cell := row.Cells[l.positions[i]]
		if cell.IsLeftOut && !l.isSite(c) {
			l.leftOut[c.Name] = append(l.leftOut[c.Name], row.Number)
		}
		text, err := l.value(c, cell)
		if err != nil {
			bad = append(bad, cell.Bad(err))
		}
		data.WriteByte('\t')
		data.WriteString(text)
		if l.mustBeExact(c) {
			exact = append(append(exact, '\t'), text...)
		}
	}
	data.Write(exact)
	data.WriteByte('\n')
	return bad
}

func (l *landing) value(c column, cell sheet.Cell) (string, error) {
	switch {
	case l.isSite(c):
		if id, err := cell.ID(); !cell.IsEmpty() && (err != nil || id != *l.SiteID) {
			return "", errors.New("is not the site given with --store-id")
		}
		return strconv.FormatInt(*l.SiteID, 10), nil
	case cell.IsEmpty() && c.IsNotNull:
		return "", errors.New("is empty")
	case cell.IsEmpty():
		return `\N`, nil
	}
	text, err := l.read(c, cell)
	return copyEscapes.Replace(text), err
}

// copyBatch names the cell that the server could not read, such as text that is too long.
//
// pgx.CopyFrom does not serve here. It sends the binary format, so each value would have to be parsed in Go, which
// fails for an interval, money or a time with a zone's name. And its errors would not name the cell.
func (l *landing) copyBatch(ctx context.Context, data *bytes.Buffer, rows []sheet.Row) error {
	_, err := l.tx.Conn().PgConn().CopyFrom(ctx, data, "copy pg_temp.incoming from stdin")
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return err
	}
	if place := copyPlace.FindStringSubmatch(pgErr.Where); place != nil {
		line, _ := strconv.Atoi(place[1])
		for i, c := range l.given {
			if c.Name == place[2] && line >= 1 && line <= len(rows) {
				cell := rows[line-1].Cells[l.positions[i]]
				return sheet.BadCells{cell.Bad(fmt.Errorf("does not fit its column: %s", pgErr.Message))}
			}
		}
	}
	return err
}
