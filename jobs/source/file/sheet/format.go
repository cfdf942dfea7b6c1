package sheet

import (
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"
)

// shape is what a workbook's format makes of a number.
type shape int

const (
	general shape = iota
	// pattern is a format such as 00000, 000-0000 or 0.00.
	pattern
	// grouped has a thousands separator.
	grouped
	calendar
	clock
	// elapsed counts hours past 24.
	elapsed
)

type format struct {
	shape    shape
	decimals int
}

// builtInShapes has the formats that a workbook gives by number alone (ECMA-376, part 1, 18.8.30).
var builtInShapes = map[shape][]int{
	pattern:  {1, 2, 9, 10},
	grouped:  {3, 4, 37, 38, 39, 40, 41, 42, 43, 44},
	calendar: {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58, 71, 72, 73, 74, 77, 81},
	clock:    {18, 19, 20, 21, 32, 33, 34, 35, 45, 47, 55, 56, 75, 76, 78, 80},
	elapsed:  {46, 79},
}

// format is looked up only when a reading depends on it.
func (c Cell) format() format {
	if c.grid == nil {
		return format{}
	}
	id, _ := c.grid.book.GetCellStyle(c.grid.name, c.name())
	f, isKnown := c.grid.formats[id]
	if !isKnown {
		if style, err := c.grid.book.GetStyle(id); err == nil {
			f = formatOf(style)
		}
		c.grid.formats[id] = f
	}
	return f
}

func formatOf(style *excelize.Style) (f format) {
	if style.DecimalPlaces != nil {
		f.decimals = *style.DecimalPlaces
	}
	for s, ids := range builtInShapes {
		if slices.Contains(ids, style.NumFmt) {
			f.shape = s
		}
	}
	if style.CustomNumFmt != nil {
		f.shape = shapeOf(*style.CustomNumFmt)
	}
	return f
}

func shapeOf(code string) shape {
	// Of a format's tokens, the one with the highest shape decides.
	found, letters := general, ""
	parser := nfp.NumberFormatParser()
	for _, section := range parser.Parse(code) {
		for _, token := range section.Items {
			switch token.TType {
			case nfp.TokenTypeZeroPlaceHolder:
				found = max(found, pattern)
			case nfp.TokenTypeThousandsSeparator:
				found = max(found, grouped)
			case nfp.TokenTypeElapsedDateTimes:
				return elapsed
			case nfp.TokenTypeDateTimes:
				found, letters = calendar, letters+strings.ToLower(token.TValue)
			}
		}
	}
	// An m is a month or a minute, so the other letters tell.
	if strings.ContainsAny(letters, "hs") && !strings.ContainsAny(letters, "yd") {
		return clock
	}
	return found
}
