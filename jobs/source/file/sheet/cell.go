package sheet

import (
	"errors"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"
)

// Cell is a value and its place. The errors of its methods continue a sentence that starts with the value.
type Cell struct {
	// Text is as the file has it. For a workbook's numbers and dates that is the stored number.
	Text string

	style
	row, position int
	heading       string
}

// style is what the file says about a cell besides its text.
type style struct {
	isNumeric, isBoolean bool
	inWorkbook, from1904 bool
	// problem is why the cell's text is not what the sheet means.
	problem error
	// mayUseDecimalComma is set in a CSV file with another delimiter than the comma.
	mayUseDecimalComma bool
}

var errEmpty = errors.New("is empty")

// IsEmpty says whether the cell shows nothing.
func (c Cell) IsEmpty() bool { return strings.TrimFunc(c.Text, isInvisible) == "" }

// plain is the text with full-width characters made ordinary, and without the
// wrapping by which exports keep Excel from rounding: ="123" or '123.
func (c Cell) plain() string {
	if c.isBoolean {
		return map[string]string{"0": "FALSE", "1": "TRUE"}[c.Text]
	}
	text := strings.TrimFunc(norm.NFKC.String(c.Text), isInvisible)
	if inner, ok := strings.CutPrefix(text, `="`); ok {
		return strings.TrimSuffix(inner, `"`)
	}
	return strings.TrimPrefix(text, "'")
}

// Bad records what is wrong with the cell.
func (c Cell) Bad(problem error) BadCell {
	name, _ := excelize.CoordinatesToCellName(c.position+1, c.row)
	return BadCell{Row: c.row, Cell: name, Column: strings.TrimSpace(c.heading), Value: c.Text, Problem: problem.Error()}
}

// BadCell is a cell that could not be read.
type BadCell struct {
	Row     int    `json:"row"`
	Cell    string `json:"cell"` // as a spreadsheet names it: B7
	Column  string `json:"column"`
	Value   string `json:"value"`
	Problem string `json:"problem"`
}

func (b BadCell) String() string {
	place := fmt.Sprintf("row %d, cell %s", b.Row, b.Cell)
	if b.Column != "" {
		place += " (" + strings.Join(strings.Fields(b.Column), " ") + ")"
	}
	if b.Problem == errEmpty.Error() {
		return place + " " + b.Problem
	}
	return fmt.Sprintf("%s: %.80q %s", place, b.Value, b.Problem)
}

// BadCells is an error that lists each cell on a line of its own.
type BadCells []BadCell

func (b BadCells) Error() string {
	var text strings.Builder
	text.WriteString("correct these cells:")
	for _, cell := range b {
		text.WriteString("\n  " + cell.String())
	}
	return text.String()
}
