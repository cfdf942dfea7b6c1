// Package report prints results for people.
package report

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
)

var number = regexp.MustCompile(`^([-+]?[\d,.]+( ?[a-z%]{1,2})?)?$`)

// Table prints rows under a header. Columns of numbers are set to the right.
// Cells are users' text, so control characters never reach the terminal.
func Table(w io.Writer, header []string, rows [][]string) {
	widths, isText := make([]int, len(header)), make([]bool, len(header))
	lines := make([][]string, 0, len(rows)+1)
	for i, row := range append([][]string{header}, rows...) {
		cells := make([]string, len(row))
		for column, cell := range row {
			cells[column] = Plain(cell)
			widths[column] = max(widths[column], runewidth.StringWidth(cells[column]))
			isText[column] = isText[column] || i > 0 && !number.MatchString(cell)
		}
		lines = append(lines, cells)
	}
	for _, cells := range lines {
		for column, cell := range cells {
			if isText[column] {
				cells[column] = runewidth.FillRight(cell, widths[column])
			} else {
				cells[column] = runewidth.FillLeft(cell, widths[column])
			}
		}
		fmt.Fprintln(w, strings.TrimRight(strings.Join(cells, "  "), " "))
	}
}

// Plain replaces control characters by spaces.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Number writes a count with commas between its thousands.
func Number(n int64) string {
	return Grouped(strconv.FormatInt(n, 10))
}

// Grouped puts commas between the thousands of a whole number.
func Grouped(digits string) string {
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes a number and a noun, adding an s where it is due.
func Count(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}
