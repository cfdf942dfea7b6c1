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

	"strata/jobs/source/file/sheet"
)

// largestNumber is where Excel begins to show a number as 1E+11. From 16 digits on it also loses some.
const largestNumber = 1e11

// smallestNumber is about where Excel begins to read a number as 0.
const smallestNumber = 1e-307

type workbook struct {
	w      io.Writer
	fields []pgconn.FieldDescription
	book   *excelize.File
	stream *excelize.StreamWriter
	rows   int
	zone   *time.Location
	// hasEscapes is set once a text has needed one.
	hasEscapes bool

	// hasColumnFormats leaves the format of numbers to their columns.
	hasColumnFormats bool

	title, heading, date, moment, fineMoment, text int
	// decimals has the style that shows so many decimals, once a number has needed it.
	decimals map[int]int
}

func newWorkbook(w io.Writer, fields []pgconn.FieldDescription, zone string) (b *workbook, err error) {
	b = &workbook{w: w, fields: fields, book: excelize.NewFile(), decimals: map[int]int{}}
	if b.zone, err = time.LoadLocation(zone); err != nil {
		return nil, err
	}
	name := b.book.GetSheetName(0)
	// The stream takes over the sheet's settings when it starts. A height of 0 is as many pages as it takes.
	err = errors.Join(b.book.SetSheetProps(name, &excelize.SheetPropsOptions{FitToPage: new(true)}),
		b.book.SetPageLayout(name, &excelize.PageLayoutOptions{
			Orientation: new("landscape"), FitToWidth: new(1), FitToHeight: new(0)}))
	if err != nil {
		return nil, err
	}
	if b.stream, err = b.book.NewStreamWriter(name); err != nil {
		return nil, err
	}
	bold, wrapped := &excelize.Font{Bold: true}, &excelize.Alignment{WrapText: true}
	for id, style := range map[*int]excelize.Style{
		&b.title: {Font: bold}, &b.heading: {Font: bold, Alignment: wrapped},
		&b.text: {CustomNumFmt: new("@"), Alignment: wrapped},
		&b.date: {CustomNumFmt: new("yyyy-mm-dd")}, &b.moment: {CustomNumFmt: new("yyyy-mm-dd hh:mm:ss")},
		&b.fineMoment: {CustomNumFmt: new("yyyy-mm-dd hh:mm:ss.000")},
	} {
		if *id, err = b.book.NewStyle(&style); err != nil {
			return nil, err
		}
	}
	return b, errors.Join(
		b.stream.SetColWidth(1, max(1, len(fields)), 20),
		b.stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
}

func (b *workbook) header(names []string) error { return b.addTexts(b.heading, names...) }

func (b *workbook) addTexts(style int, names ...string) error {
	cells := make([]any, len(names))
	for i, name := range names {
		cells[i] = excelize.Cell{StyleID: style, Value: b.escape(name)}
	}
	return b.add(cells)
}

func (b *workbook) row(values [][]byte) error {
	cells := make([]any, len(values))
	for i, value := range values {
		if value == nil {
			continue
		} else if cells[i] = b.typed(b.fields[i], string(value)); cells[i] != nil {
			continue
		}
		text := b.escape(string(value))
		if len(text) > excelize.TotalCellChars && len(utf16.Encode([]rune(text))) > excelize.TotalCellChars {
			return fmt.Errorf("%s in row %d is longer than the %d characters that a cell holds: export CSV",
				b.fields[i].Name, b.rows, excelize.TotalCellChars)
		}
		cells[i] = excelize.Cell{StyleID: b.text, Value: text}
	}
	return b.add(cells)
}

func (b *workbook) add(cells []any) error {
	if b.rows++; b.rows > excelize.TotalRows {
		return fmt.Errorf("a sheet holds only %d rows: export CSV, or fewer rows", excelize.TotalRows-1)
	}
	return b.stream.SetRow("A"+strconv.Itoa(b.rows), cells)
}

// typed returns nil for what must be text: ids, and whatever Excel's numbers and dates cannot hold.
func (b *workbook) typed(field pgconn.FieldDescription, text string) any {
	switch field.DataTypeOID {
	case pgtype.BoolOID:
		return text == "t"
	case pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID, pgtype.NumericOID, pgtype.Float4OID, pgtype.Float8OID:
		number, err := strconv.ParseFloat(text, 64)
		if err == nil && fitsExcel(number, text) && !strings.HasSuffix("_"+field.Name, "_id") {
			return b.numberCell(field, number, text)
		}
	case pgtype.DateOID:
		if day, err := time.Parse(time.DateOnly, text); err == nil && day.Year() > 1900 {
			return excelize.Cell{StyleID: b.date, Value: day}
		}
	case pgtype.TimestampOID, pgtype.TimestamptzOID:
		return b.timeCell(text, field.DataTypeOID == pgtype.TimestamptzOID)
	}
	return nil
}

// numberCell gives a numeric the format of its scale, so 1.10 keeps its zero and 1.11 has the same format.
// It returns nil if it cannot.
func (b *workbook) numberCell(field pgconn.FieldDescription, number float64, text string) any {
	_, fraction, _ := strings.Cut(text, ".")
	// Zeros past Excel's digits are only the scale of a division.
	hasScale := field.DataTypeOID == pgtype.NumericOID && fraction != "" && len(fraction) <= sheet.ExcelDigits
	if b.hasColumnFormats || !hasScale {
		return number
	}
	style, isKnown := b.decimals[len(fraction)]
	if !isKnown {
		var err error
		style, err = b.book.NewStyle(&excelize.Style{CustomNumFmt: new("0." + strings.Repeat("0", len(fraction)))})
		if err != nil {
			return nil
		}
		b.decimals[len(fraction)] = style
	}
	return excelize.Cell{StyleID: style, Value: number}
}

func fitsExcel(number float64, text string) bool {
	size, digits := math.Abs(number), sheet.Digits(text)
	return size < largestNumber && digits <= sheet.ExcelDigits && (size >= smallestNumber || digits == 0)
}

// timeCell returns nil for a time finer than Excel's milliseconds, or one that needs its offset since the clocks
// showed it twice.
func (b *workbook) timeCell(text string, hasOffset bool) any {
	if i := strings.LastIndexAny(text, "+-"); hasOffset && i > len(time.DateOnly) && !strings.HasSuffix(text, "BC") {
		text = text[:i]
	}
	wall, err := time.Parse(time.DateTime, text)
	switch {
	case err != nil, wall.Year() <= 1900, wall.Nanosecond()%int(time.Millisecond) != 0:
		return nil
	case hasOffset && sheet.Occurrences(wall, b.zone) != 1:
		return nil
	case wall.Nanosecond() != 0:
		return excelize.Cell{StyleID: b.fineMoment, Value: wall}
	}
	return excelize.Cell{StyleID: b.moment, Value: wall}
}

func (b *workbook) finish() error {
	if err := b.stream.Flush(); err != nil {
		return err
	}
	if b.hasEscapes {
		b.book.SetZipWriter(newEscapingZip)
	}
	return b.book.Write(b.w)
}

func (b *workbook) close() { _ = b.book.Close() } // It only removes temporary files.
