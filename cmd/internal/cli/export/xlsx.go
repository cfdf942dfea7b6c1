package export

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/xuri/excelize/v2"
)

// largestNumber is where Excel begins to show a number as 1E+11. From 16 digits on it also loses some.
const largestNumber = 1e11

type workbook struct {
	w      io.Writer
	fields []pgconn.FieldDescription
	book   *excelize.File
	stream *excelize.StreamWriter
	rows   int

	bold, date, moment, text int
}

func newWorkbook(w io.Writer, fields []pgconn.FieldDescription) (b *workbook, err error) {
	b = &workbook{w: w, fields: fields, book: excelize.NewFile()}
	if b.stream, err = b.book.NewStreamWriter(b.book.GetSheetName(0)); err != nil {
		return nil, err
	}
	for id, style := range map[*int]excelize.Style{
		&b.bold: {Font: &excelize.Font{Bold: true}}, &b.text: {CustomNumFmt: new("@")},
		&b.date: {CustomNumFmt: new("yyyy-mm-dd")}, &b.moment: {CustomNumFmt: new("yyyy-mm-dd hh:mm:ss")},
	} {
		if *id, err = b.book.NewStyle(&style); err != nil {
			return nil, err
		}
	}
	return b, errors.Join(
		b.stream.SetColWidth(1, max(1, len(fields)), 20),
		b.stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
}

func (b *workbook) header(names []string) error {
	cells := make([]any, len(names))
	for i, name := range names {
		cells[i] = excelize.Cell{StyleID: b.bold, Value: name}
	}
	return b.add(cells)
}

func (b *workbook) row(values [][]byte) error {
	cells := make([]any, len(values))
	for i, value := range values {
		if len(value) > excelize.TotalCellChars && len(utf16.Encode([]rune(string(value)))) > excelize.TotalCellChars {
			return fmt.Errorf("%s in row %d is longer than the %d characters that a cell holds: export CSV", b.fields[i].Name, b.rows, excelize.TotalCellChars)
		} else if value != nil {
			cells[i] = b.cell(b.fields[i], string(value))
		}
	}
	return b.add(cells)
}

func (b *workbook) add(cells []any) error {
	if b.rows++; b.rows > excelize.TotalRows {
		return fmt.Errorf("a sheet holds only %d rows: export CSV, or fewer rows", excelize.TotalRows-1)
	}
	return b.stream.SetRow("A"+strconv.Itoa(b.rows), cells)
}

// cell makes text of ids, and of whatever Excel's numbers and dates cannot hold.
func (b *workbook) cell(field pgconn.FieldDescription, text string) any {
	switch field.DataTypeOID {
	case pgtype.BoolOID:
		return text == "t"
	case pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID, pgtype.NumericOID, pgtype.Float4OID, pgtype.Float8OID:
		number, err := strconv.ParseFloat(text, 64)
		if err == nil && math.Abs(number) < largestNumber && !strings.HasSuffix("_"+field.Name, "_id") {
			return number
		}
	case pgtype.DateOID:
		if day, err := time.Parse(time.DateOnly, text); err == nil && day.Year() > 1900 {
			return excelize.Cell{StyleID: b.date, Value: day}
		}
	case pgtype.TimestampOID, pgtype.TimestamptzOID:
		wallClock := text
		if i := strings.LastIndexAny(text, "+-"); i > len(time.DateOnly) && !strings.HasSuffix(text, "BC") {
			wallClock = text[:i]
		}
		if moment, err := time.Parse(time.DateTime, wallClock); err == nil && moment.Year() > 1900 {
			return excelize.Cell{StyleID: b.moment, Value: moment}
		}
	}
	return excelize.Cell{StyleID: b.text, Value: text}
}

func (b *workbook) finish() error {
	if err := b.stream.Flush(); err != nil {
		return err
	}
	return b.book.Write(b.w)
}

func (b *workbook) close() { _ = b.book.Close() } // It only removes temporary files.
