package export

import (
	"errors"
	"io"
	"regexp"
	"strconv"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/shopspring/decimal"
	"github.com/xuri/excelize/v2"
)

// Kind is what a [Table]'s column holds.
type Kind int

// A Rate is given as a fraction, and shown in percent.
const (
	Text Kind = iota
	Number
	Money
	Rate
	Date
	Moment
)

// mostDecimals keeps a quotient within the digits that Excel holds.
const mostDecimals = 6

var kinds = map[Kind]struct {
	typeOID      uint32
	numberFormat string
}{
	Text: {pgtype.TextOID, ""}, Date: {pgtype.DateOID, ""}, Moment: {pgtype.TimestampOID, ""},
	Number: {pgtype.NumericOID, ""}, Money: {pgtype.NumericOID, "#,##0.00"}, Rate: {pgtype.NumericOID, "0.0%"},
}

// Column is one of a [Table]'s.
type Column struct {
	Heading string
	Kind    Kind
}

// Fact is something that holds for a whole [Table], such as its period.
type Fact struct{ Label, Value string }

// Layout describes a [Table].
type Layout struct {
	// Format is "csv" or "xlsx".
	Format string
	// A workbook has the title and the facts above its header. CSV, which programs read too, starts with its header
	// and has the facts as last columns.
	Title   string
	Facts   []Fact
	Columns []Column
}

// Table is a file for people to read, written row by row.
type Table struct {
	Layout
	out  format
	book *workbook
}

// NewTable writes all that comes before the rows.
func NewTable(w io.Writer, layout Layout) (t *Table, err error) {
	t = &Table{Layout: layout}
	var fields []pgconn.FieldDescription
	for _, c := range t.Columns {
		fields = append(fields, pgconn.FieldDescription{Name: c.Heading, DataTypeOID: kinds[c.Kind].typeOID})
	}
	if t.Format == "xlsx" {
		if t.book, err = newWorkbook(w, fields, ""); err != nil {
			return nil, err
		}
		t.out, err = t.book, t.startWorkbook()
	} else {
		for _, fact := range t.Facts {
			fields = append(fields, pgconn.FieldDescription{Name: fact.Label})
		}
		t.out = newCSV(w, fields, Options{})
	}
	var headings []string
	for _, field := range fields {
		headings = append(headings, field.Name)
	}
	if err = errors.Join(err, t.out.header(headings)); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

func (t *Table) startWorkbook() (err error) {
	t.book.hasColumnFormats = true
	for i, c := range t.Columns {
		if code := kinds[c.Kind].numberFormat; code != "" {
			style, styleErr := t.book.book.NewStyle(&excelize.Style{CustomNumFmt: &code})
			err = errors.Join(err, styleErr, t.book.stream.SetColStyle(i+1, i+1, style))
		}
	}
	headerRow := len(t.Facts) + 3
	err = errors.Join(err, t.book.stream.SetPanes(&excelize.Panes{
		Freeze: true, YSplit: headerRow, TopLeftCell: "A" + strconv.Itoa(headerRow+1), ActivePane: "bottomLeft"}))
	err = errors.Join(err, t.book.addTexts(t.book.title, t.Title))
	for _, fact := range t.Facts {
		err = errors.Join(err, t.book.addTexts(t.book.title, fact.Label, fact.Value))
	}
	return errors.Join(err, t.book.add(nil))
}

var toTheSecond = regexp.MustCompile(`^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d`)

// Add writes a row of values as PostgreSQL prints them. An empty one leaves its cell empty.
func (t *Table) Add(values []string) error {
	cells := make([][]byte, len(values))
	for i, value := range values {
		if value != "" {
			cells[i] = []byte(t.spell(t.Columns[i].Kind, value))
		}
	}
	if t.book == nil {
		for _, fact := range t.Facts {
			cells = append(cells, []byte(fact.Value))
		}
	}
	return t.out.row(cells)
}

func (t *Table) spell(kind Kind, value string) string {
	if kind == Moment && toTheSecond.MatchString(value) {
		return toTheSecond.FindString(value)
	} else if kinds[kind].typeOID != pgtype.NumericOID {
		return value
	}
	switch number, err := decimal.NewFromString(value); {
	case err != nil:
		return value
	case kind == Rate && t.book == nil:
		return number.Shift(2).StringFixed(1) + "%"
	case kind == Money:
		return number.StringFixed(2)
	default:
		return number.Round(mostDecimals).String()
	}
}

// Finish completes the file.
func (t *Table) Finish() error { return t.out.finish() }

// Close frees what a workbook holds.
func (t *Table) Close() {
	if t.book != nil {
		t.book.close()
	}
}
