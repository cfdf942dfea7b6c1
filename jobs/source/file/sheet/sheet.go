// Package sheet reads a table from a CSV or xlsx file as people save them:
// with titles above the header, empty rows, any common delimiter, and dates
// and numbers in their usual spellings. What could mean two things is refused.
package sheet

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"
)

// Options settle what a file cannot say itself. The zero value refuses whatever would need them.
type Options struct {
	// Encoding is that of a CSV file with no byte-order mark. Default: UTF-8.
	Encoding string
	// Sheet names a workbook's sheet. Default: the one visible sheet that has the table.
	Sheet string
	// DateOrder is that of dates such as 01/02/2026. Default: the one that the column's other dates show.
	DateOrder DateOrder
	// DecimalMark tells what 1.234 is. Default: the one that the column's other numbers show.
	DecimalMark DecimalMark
	// FirstYear starts the hundred years in which a year of two digits lies.
	FirstYear int
}

// ErrBadOption is wrapped by an error for which [Options] are at fault, and not the file.
var ErrBadOption = errors.New("unknown")

// Column is a wanted column. Any of its names may head it, whatever their
// letter case, spaces, hyphens and underscores.
type Column struct {
	Names    []string
	Optional bool
	// FillsItself is set for a column that a file is not expected to have, such as a serial id.
	FillsItself bool
}

// Row has a cell for each wanted column; those of absent columns are empty.
type Row struct {
	// Number is the line of a CSV file or the row of a sheet, from 1.
	Number int
	Cells  []Cell
	// Unreadable lists the cells that no column could take: a formula's error, say, or
	// a value to the right of the last heading, which usually means that the cells have shifted.
	Unreadable BadCells
}

// Table is an open file whose header has been found.
type Table struct {
	// Header is as the file spells it. Positions has the index in it of each wanted column, or -1.
	Header    []string
	Positions []int

	// titles are the rows above the header.
	titles opening
	// records yields what is below the header, from the top each time.
	records iter.Seq2[record, error]
	habits  []*habits
	// unnamed has the positions of empty headings, each with whether a value has been seen under it.
	unnamed map[int]bool
	closers []io.Closer
}

// record is a line of the file. style describes the cell at a position.
type record struct {
	number int
	texts  []string
	style  func(position int) style
}

// Open finds the header of a CSV or xlsx file. CSV is read as a stream. With no columns, every heading is wanted.
func Open(r io.Reader, options Options, columns []Column) (*Table, error) {
	t := &Table{unnamed: map[int]bool{}}
	if err := t.open(r, options, columns); err != nil {
		t.Close()
		return nil, err
	}
	for position, heading := range t.Header {
		if headingKey(heading) == "" && !slices.Contains(t.Positions, position) {
			t.unnamed[position] = false
		}
		t.habits = append(t.habits, newHabits(options, t.column(position)))
	}
	return t, nil
}

func (t *Table) open(r io.Reader, options Options, columns []Column) error {
	file, ok := r.(io.ReaderAt)
	if !ok || !canSeek(r) {
		kept, err := newSpool(r)
		if err != nil {
			return err
		}
		file, t.closers = kept, append(t.closers, kept)
	}
	start := make([]byte, 4)
	switch _, err := file.ReadAt(start, 0); {
	case err != nil && !errors.Is(err, io.EOF):
		return err
	case string(start) == "PK\x03\x04":
		return t.openWorkbook(fromStart(file), options.Sheet, columns)
	case string(start) == "\xd0\xcf\x11\xe0":
		return errors.New("this is an old .xls file or has a password: save it as .xlsx or CSV, without one")
	case options.Sheet != "":
		return fmt.Errorf("%w sheet %q: the file is not a workbook", ErrBadOption, options.Sheet)
	default:
		return t.openCSV(file, options.Encoding, columns)
	}
}

// Close frees what the table holds. It does not close the reader.
func (t *Table) Close() {
	for _, closer := range t.closers {
		_ = closer.Close() // They only remove temporary files.
	}
}

// Rows yields the rows below the header that are not empty. An error ends them.
func (t *Table) Rows() iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		for r, err := range t.records {
			if err != nil {
				yield(Row{}, err)
				return
			}
			if !isBlank(r.texts) && !yield(t.row(r), nil) {
				return
			}
		}
	}
}

// column yields the texts under one heading. It ends at an error, which [Table.Rows] will meet too.
func (t *Table) column(position int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for r, err := range t.records {
			if err != nil || position < len(r.texts) && !yield(t.cell(r, position)) {
				return
			}
		}
	}
}

var errNoHeading = errors.New("is under no heading: remove it, or put a value that holds the delimiter in quotes")

func (t *Table) row(r record) Row {
	row := Row{Number: r.number, Cells: make([]Cell, len(t.Positions))}
	for i, position := range t.Positions {
		if position >= 0 {
			row.Cells[i] = t.cell(r, position)
		}
		if problem := row.Cells[i].problem; problem != nil {
			row.Unreadable = append(row.Unreadable, row.Cells[i].Bad(problem))
		}
	}
	for position := range t.unnamed {
		if position < len(r.texts) && !isBlank(r.texts[position:position+1]) {
			t.unnamed[position] = true
		}
	}
	for position := len(t.Header); position < len(r.texts); position++ {
		if cell := t.cell(r, position); !cell.IsEmpty() {
			row.Unreadable = append(row.Unreadable, cell.Bad(errNoHeading))
		}
	}
	return row
}

func (t *Table) cell(r record, position int) Cell {
	cell := Cell{row: r.number, position: position, style: r.style(position)}
	if position < len(t.Header) {
		cell.heading, cell.habits = t.Header[position], t.habits[position]
	}
	if position < len(r.texts) {
		cell.Text = r.texts[position]
	} else {
		cell.IsLeftOut = cell.grid == nil
	}
	return cell
}

// Unwanted names the file's other columns: by heading, or by letter if the rows read so far had values under none.
func (t *Table) Unwanted() (names []string) {
	for position, heading := range t.Header {
		if hasValues, isUnnamed := t.unnamed[position]; hasValues {
			letter, _ := excelize.ColumnNumberToName(position + 1)
			names = append(names, "column "+letter+" (no heading)")
		} else if !isUnnamed && !slices.Contains(t.Positions, position) {
			names = append(names, heading)
		}
	}
	return names
}

// Stated returns the distinct texts that the file gives for a label, as an export gives its period: beside the label
// above the header, or in a column that it heads.
func (t *Table) Stated(labels ...string) []string {
	isLabel := func(text string) bool {
		return slices.ContainsFunc(labels, func(label string) bool { return headingKey(label) == headingKey(text) })
	}
	texts := map[string]bool{}
	for _, r := range t.titles {
		if len(r.texts) == 2 && isLabel(r.texts[0]) {
			texts[strings.TrimSpace(undefuse(r.texts[1]))] = true
		}
	}
	if position := slices.IndexFunc(t.Header, isLabel); position >= 0 {
		for cell := range t.column(position) {
			texts[strings.TrimSpace(undefuse(cell.Text))] = true
		}
	}
	delete(texts, "")
	return slices.Sorted(maps.Keys(texts))
}

// Bad records what is wrong with a value that was read earlier. column is an index into Positions.
func (t *Table) Bad(row, column int, value string, problem error) BadCell {
	position := t.Positions[column]
	return Cell{Text: value, row: row, position: position, heading: t.Header[position]}.Bad(problem)
}

func isInvisible(r rune) bool {
	return unicode.IsSpace(r) || r == '\x1a' || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

func isBlank(texts []string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return strings.TrimFunc(text, isInvisible) != "" })
}
