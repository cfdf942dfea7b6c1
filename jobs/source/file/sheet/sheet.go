// Package sheet reads a table from a CSV or xlsx file as people save them:
// with titles above the header, empty rows, any common delimiter, and dates
// and numbers in their usual spellings. What could mean two things is refused.
package sheet

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// headerRows is how far down a file its header is looked for.
const headerRows = 100

// Column is a wanted column. Any of its names may head it, whatever their
// letter case, spaces, hyphens and underscores.
type Column struct {
	Names    []string
	Optional bool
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

	// next returns io.EOF after the last record.
	next  func() (record, error)
	close func()
}

// record is a line of the file. style describes the cell at a position.
type record struct {
	number int
	texts  []string
	style  func(position int) style
}

// Open finds the header of a CSV or xlsx file. CSV is in UTF-8, unless encoding
// or a byte-order mark says otherwise, and is read as a stream.
func Open(r io.Reader, encoding string, columns []Column) (*Table, error) {
	buffered := bufio.NewReader(r)
	start, err := buffered.Peek(4)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case bytes.Equal(start, []byte("PK\x03\x04")):
		return openWorkbook(buffered, columns)
	case bytes.Equal(start, []byte("\xd0\xcf\x11\xe0")):
		return nil, errors.New("this is an old .xls file or has a password: save it as .xlsx or CSV, without one")
	default:
		return openCSV(buffered, encoding, columns)
	}
}

// Close frees what a workbook holds. It does not close the reader.
func (t *Table) Close() {
	if t.close != nil {
		t.close()
	}
}

// Rows yields the rows below the header that are not empty, once. An error ends them.
func (t *Table) Rows() iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		for {
			r, err := t.next()
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(Row{}, err)
				}
				return
			}
			if !isBlank(r.texts) && !yield(t.row(r), nil) {
				return
			}
		}
	}
}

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
	for position := len(t.Header); position < len(r.texts); position++ {
		if cell := t.cell(r, position); !cell.IsEmpty() {
			row.Unreadable = append(row.Unreadable, cell.Bad(errors.New("is under no heading: remove it, or put a value that holds the delimiter in quotes")))
		}
	}
	return row
}

func (t *Table) cell(r record, position int) Cell {
	cell := Cell{row: r.number, position: position, style: r.style(position)}
	if position < len(t.Header) {
		cell.heading = t.Header[position]
	}
	if position < len(r.texts) {
		cell.Text = r.texts[position]
	}
	return cell
}

// headerSearch tries lines as the header, and remembers the closest for the error message.
type headerSearch struct {
	columns []Column
	matched int
	problem error
}

// try returns a table without a source if texts are the header.
func (s *headerSearch) try(number int, texts []string) *Table {
	for len(texts) > 0 && isBlank(texts[len(texts)-1:]) {
		texts = texts[:len(texts)-1]
	}
	table := &Table{Header: slices.Clone(texts)}
	var matched int
	var problems []string
	for _, column := range s.columns {
		isIt := func(text string) bool {
			return slices.ContainsFunc(column.Names, func(name string) bool { return headingKey(name) == headingKey(text) })
		}
		position := slices.IndexFunc(texts, isIt)
		table.Positions = append(table.Positions, position)
		if position < 0 && !column.Optional {
			problems = append(problems, "lacks the column "+strings.Join(column.Names, " / "))
		} else if position >= 0 {
			matched++
			if slices.ContainsFunc(texts[position+1:], isIt) {
				problems = append(problems, "has two columns for "+strings.Join(column.Names, " / "))
			}
		}
	}
	// One name alone could be a title, unless it is all that is needed.
	isEnough := matched >= min(2, len(s.columns)) || len(texts) == 1 && slices.ContainsFunc(s.columns, func(c Column) bool { return !c.Optional })
	if len(problems) == 0 && isEnough {
		return table
	}
	if len(problems) > 0 && matched > s.matched {
		s.matched, s.problem = matched, fmt.Errorf("the header in row %d %s", number, strings.Join(problems, ", and "))
	}
	return nil
}

func (s *headerSearch) failure() error {
	if s.problem != nil {
		return s.problem
	}
	var names []string
	for _, column := range s.columns {
		names = append(names, strings.Join(column.Names, " / "))
	}
	return fmt.Errorf("found no header: the file needs a row that names its columns (%s)", strings.Join(names, ", "))
}

func headingKey(text string) string {
	return strings.Map(func(r rune) rune {
		if isInvisible(r) || strings.ContainsRune("_-*", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(text))
}

func isInvisible(r rune) bool {
	return unicode.IsSpace(r) || r == '\x1a' || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

func isBlank(texts []string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return strings.TrimFunc(text, isInvisible) != "" })
}
