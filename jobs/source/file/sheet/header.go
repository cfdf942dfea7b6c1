package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// headerRows is how far down a file its header is looked for.
const headerRows = 100

// opening is the first rows of a sheet, or of a CSV file as one delimiter cuts them. It has no empty rows.
type opening []record

// header is a row that names the wanted columns.
type header struct {
	record
	// part is the index of the opening that has the row.
	part      int
	positions []int
}

func (o opening) with(r record) opening {
	for len(r.texts) > 0 && isBlank(r.texts[len(r.texts)-1:]) {
		r.texts = r.texts[:len(r.texts)-1]
	}
	if len(r.texts) == 0 {
		return o
	}
	return append(o, r)
}

// findHeaders returns the first header in each opening that has one, and an error if none has.
func findHeaders(openings []opening, columns []Column) ([]header, error) {
	search := headerSearch{columns: columns}
	var sure, doubtful []header
	for part, rows := range openings {
		var lone []header
		for i, r := range rows {
			positions, matched := search.try(r)
			if matched >= min(2, len(columns)) && matched > 0 {
				sure = append(sure, header{r, part, positions})
				break
			}
			// One name could be a title or a value, so it counts only where no row has more.
			if matched == 1 && lone == nil && (len(r.texts) == 1 || i == 0 && !lacksAny(columns, positions)) {
				lone = []header{{r, part, positions}}
			}
		}
		doubtful = append(doubtful, lone...)
	}
	switch {
	case len(sure) > 0:
		return sure, nil
	case len(doubtful) > 0 && search.matched < 2:
		return doubtful, nil
	}
	return nil, search.failure()
}

// lacksAny tells a file with extra columns from another table's file that happens to share a name.
func lacksAny(columns []Column, positions []int) bool {
	for i, column := range columns {
		if positions[i] < 0 && !column.FillsItself {
			return true
		}
	}
	return false
}

// headerSearch tries rows as the header, and remembers the closest for the error message.
type headerSearch struct {
	columns []Column
	matched int
	problem error
}

// try returns where a row names each column, and how many it names: none, if it cannot be the header.
func (s *headerSearch) try(r record) (positions []int, matched int) {
	keys := make([]string, len(r.texts))
	for i, text := range r.texts {
		keys[i] = headingKey(text)
	}
	var problems []string
	for _, column := range s.columns {
		var names []string
		for _, name := range column.Names {
			names = append(names, headingKey(name))
		}
		isIt := func(key string) bool { return slices.Contains(names, key) }
		position := slices.IndexFunc(keys, isIt)
		positions = append(positions, position)
		if position < 0 && !column.Optional {
			problems = append(problems, "lacks the column "+strings.Join(column.Names, " / "))
		} else if position >= 0 {
			matched++
			if slices.ContainsFunc(keys[position+1:], isIt) {
				problems = append(problems, "has two columns for "+strings.Join(column.Names, " / "))
			}
		}
	}
	if len(problems) == 0 {
		return positions, matched
	}
	if matched > s.matched {
		s.matched = matched
		s.problem = fmt.Errorf("the header in row %d %s", r.number, strings.Join(problems, ", and "))
	}
	return nil, 0
}

func (s *headerSearch) failure() error {
	if s.problem != nil {
		return s.problem
	}
	var names []string
	for _, column := range s.columns {
		names = append(names, strings.Join(column.Names, " / "))
	}
	return fmt.Errorf("%w (%s)", errNoHeader, strings.Join(names, ", "))
}

var errNoHeader = errors.New("found no header: the file needs a row that names its columns")

// usualWidth returns the number of cells that most rows have, and how many rows have it.
func (o opening) usualWidth() (width, rows int) {
	counts := map[int]int{}
	for _, r := range o {
		w := len(r.texts)
		if counts[w]++; counts[w] > rows || counts[w] == rows && w > width {
			width, rows = w, counts[w]
		}
	}
	return width, rows
}

// guessHeader finds a header whose names are not known: the first row that is as wide as most. Titles are narrower.
func (o opening) guessHeader(part int) (header, error) {
	width, _ := o.usualWidth()
	i := slices.IndexFunc(o, func(r record) bool { return len(r.texts) >= width })
	if i < 0 {
		return header{}, errNoHeader
	}
	isValue := func(text string) bool { return Cell{Text: text}.Kind() > Boolean }
	// Values directly under a narrower row: that row is the header, and lacks a heading.
	if i > 0 && o[i-1].number == o[i].number-1 && slices.ContainsFunc(o[i].texts, isValue) {
		i--
	}
	found := header{record: o[i], part: part}
	for position, text := range found.texts {
		if headingKey(text) != "" {
			found.positions = append(found.positions, position)
		}
	}
	if len(found.positions) == 0 || isValue(found.texts[found.positions[0]]) {
		return header{}, fmt.Errorf("%w, and row %d starts with a value", errNoHeader, found.number)
	}
	// Later imports could not tell two columns with one heading apart.
	seen := map[string]bool{}
	for _, position := range found.positions {
		key := headingKey(found.texts[position])
		if seen[key] {
			return header{}, fmt.Errorf("the header in row %d has two columns for %s", found.number, found.texts[position])
		}
		seen[key] = true
	}
	return found, nil
}

func headingKey(text string) string {
	return strings.Map(func(r rune) rune {
		if isInvisible(r) || strings.ContainsRune("_-*", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(text))
}
