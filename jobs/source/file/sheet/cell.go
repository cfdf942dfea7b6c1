package sheet

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/width"
)

// Cell is a value and its place. The errors of its methods continue a sentence that starts with the value.
type Cell struct {
	// Text is as the file has it. For a workbook's numbers and dates that is the stored number.
	Text string
	// IsLeftOut says that a CSV row ends before this cell. A workbook saves no empty cells, so none of its is.
	IsLeftOut bool

	style
	row, position int
	heading       string
	habits        *habits
}

// style is what the file says about a cell besides its text.
type style struct {
	isNumeric, isBoolean bool
	// grid is nil in a CSV file.
	grid *grid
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
	text := strings.TrimFunc(ordinary(c.Text), isInvisible)
	if inner, ok := strings.CutPrefix(text, `="`); ok {
		return strings.TrimSuffix(inner, `"`)
	}
	return strings.TrimPrefix(text, "'")
}

// ordinary narrows full-width characters and makes all spaces alike. NFKC would also turn 10² into 102.
func ordinary(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Zs, r) {
			return ' '
		}
		return r
	}, width.Fold.String(text))
}

// name is the cell's as a spreadsheet has it: B7.
func (c Cell) name() string {
	name, _ := excelize.CoordinatesToCellName(c.position+1, c.row)
	return name
}

// Bad records what is wrong with the cell.
func (c Cell) Bad(problem error) BadCell {
	return BadCell{
		Row: c.row, Cell: c.name(), Column: strings.TrimSpace(c.heading), Value: c.Text, Problem: problem.Error(),
	}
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
