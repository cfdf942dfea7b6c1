package sheet

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// cellLimit bounds a workbook's memory: excelize fills each row up to its last cell, even one that only has a format.
const cellLimit = 10_000_000

// checkCellCount refuses a workbook before its sheets are parsed.
func checkCellCount(book *excelize.File) error {
	cells := 0
	book.Pkg.Range(func(name, content any) bool {
		if text, ok := content.([]byte); ok && strings.HasSuffix(strings.ToLower(fmt.Sprint(name)), ".xml") {
			cells += countCells(text)
		}
		return cells <= cellLimit
	})
	if cells > cellLimit {
		return fmt.Errorf("its rows reach over %d million cells, counting empty ones that have a format: save it as CSV", cellLimit/1_000_000)
	}
	return nil
}

func countCells(part []byte) (cells int) {
	decoder, width, inRow := xml.NewDecoder(bytes.NewReader(part)), 0, false
	for cells <= cellLimit {
		token, err := decoder.RawToken()
		if err != nil {
			break // Broken XML is reported when its sheet is read.
		}
		switch element, _ := token.(xml.StartElement); {
		case element.Name.Local == "row":
			width, inRow = 0, true
		case element.Name.Local == "c" && inRow:
			column := width + 1
			for _, attribute := range element.Attr {
				if attribute.Name.Local == "r" {
					named, _, _ := excelize.CellNameToCoordinates(attribute.Value)
					column = max(column, named)
				}
			}
			cells, width = cells+column-width, column
		}
	}
	return cells
}

var (
	errErrorValue = errors.New("is a formula's error: mend it, or empty the cell")
	errUnsaved    = errors.New("is a formula whose value was not saved: open the workbook in a spreadsheet, and save it")
	errMerged     = errors.New("is merged with the cell above: unmerge them, and give each row its own value")
)

// grid is the part of a sheet below its header.
type grid struct {
	book     *excelize.File
	name     string
	from1904 bool
	merges   []merge
	// formats are those looked up so far, by the id of a style.
	formats map[int]format
}

// merge is a value that spans rows.
type merge struct {
	column, top, bottom int
}

func newGrid(book *excelize.File, name string, rows [][]string, headerRow int) (*grid, error) {
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return nil, err
	}
	g := &grid{book: book, name: name, formats: map[int]format{}}
	g.from1904 = properties.Date1904 != nil && *properties.Date1904
	merged, err := book.GetMergeCells(name, true)
	for _, area := range merged {
		column, top, _ := excelize.CellNameToCoordinates(area.GetStartAxis())
		_, bottom, _ := excelize.CellNameToCoordinates(area.GetEndAxis())
		if top > headerRow && bottom > top && top <= len(rows) && column >= 1 && column <= len(rows[top-1]) && rows[top-1][column-1] != "" {
			g.merges = append(g.merges, merge{column, top, bottom})
		}
	}
	return g, err
}

// record shows a formula that has no saved value as its text, so that its row does not count as empty.
func (g *grid) record(row int, texts []string) record {
	texts = slices.Clone(texts) // The row may be read again.
	unsaved := map[int]bool{}
	for position, text := range texts {
		if strings.Contains(text, "_x") {
			texts[position] = g.unescape(position, row, text)
		}
		if cell, _ := excelize.CoordinatesToCellName(position+1, row); text == "" && g.kind(cell) == excelize.CellTypeUnset {
			// In a merge, the library answers for its first cell.
			value, _ := g.book.GetCellValue(g.name, cell)
			if formula, _ := g.book.GetCellFormula(g.name, cell); formula != "" && value == "" {
				texts[position], unsaved[position] = "="+formula, true
			}
		}
	}
	return record{row, texts, func(position int) style {
		cell, _ := excelize.CoordinatesToCellName(position+1, row)
		kind := g.kind(cell)
		s := style{grid: g, isBoolean: kind == excelize.CellTypeBool}
		s.isNumeric = kind == excelize.CellTypeUnset || kind == excelize.CellTypeNumber
		if kind == excelize.CellTypeError {
			s.problem = errErrorValue
		} else if unsaved[position] {
			s.problem = errUnsaved
		}
		for _, m := range g.merges {
			if m.column == position+1 && m.top < row && row <= m.bottom {
				s.problem = errMerged
			}
		}
		return s
	}}
}

// escaped is how a workbook spells a character that XML cannot hold.
var escaped = regexp.MustCompile(`_x[[:xdigit:]]{4}_`)

// unescape does for a formula's text what the library does for all other text.
func (g *grid) unescape(position, row int, text string) string {
	if cell, _ := excelize.CoordinatesToCellName(position+1, row); g.kind(cell) != excelize.CellTypeFormula {
		return text
	}
	return escaped.ReplaceAllStringFunc(text, func(escape string) string {
		character, _ := strconv.ParseUint(escape[2:6], 16, 16)
		return string(rune(character))
	})
}

func (g *grid) kind(cell string) excelize.CellType {
	kind, _ := g.book.GetCellType(g.name, cell)
	return kind
}
