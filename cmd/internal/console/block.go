package console

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html/template"
	"math"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
)

// block is one piece of a page. The names of its query's columns choose their headings and formats from fields.tsv.
type block struct {
	// ID names its optional title (block.ID) and note (block.ID.note), and what it says when empty (block.ID.empty).
	ID string
	// Kind is the template that draws it, from blocks.html or a pipeline's own file.
	Kind string
	// IsForm blocks are drawn even without rows, and show their actions' errors. takesFile marks the one with an
	// upload.
	IsForm, takesFile bool
	source
	// Style is half, for half the page's width, or cards, for a table whose rows are cards on a phone.
	Style string
	// marks says how a chart draws each column after the first: bar, line, stack, row (a level bar) or ring.
	// A table with marks has a chart of the rows that it shows.
	marks string
	// pageRows is how many rows a table shows at once. Default: 15.
	pageRows int
	// totals are the columns that a table sums up in a last row, over all its pages.
	totals []string
	// isTimeless blocks do not follow their page's period.
	isTimeless bool
	// optional blocks are left out when they have no rows.
	optional bool
	// links gives a column's address, in which ${name} is a value of the row.
	links   map[string]string
	actions []*action
}

// shown is a block with its rows, ready for its template.
type shown struct {
	*block
	result
	V       *visit
	Columns []column
	Lines   []line
	Total   []cell
	// Previous and Next lead to a table's other rows.
	Previous, Next string
}

type column struct {
	Name          string
	format        format
	isReported    bool
	Label, Class  string
	SortBy, Order string
}

// IsBelow tells whether a table gives the column's long text a line of its own.
func (c column) IsBelow() bool {
	return c.format == "error" || c.format == "detail" || c.format == "days"
}

type line struct {
	Cells   []cell
	Buttons []button
	Values  row
}

// Cell is the one of a column, for a template that places each by itself.
func (l line) Cell(name string) cell {
	return l.Cells[slices.IndexFunc(l.Cells, func(c cell) bool { return c.Name == name })]
}

type cell struct {
	*column
	Text, Link string
	// State colours a badge. Bar is the length of a bar and Heat the depth of a shade, from 0 to 1.
	State, Bar, Heat string
}

func (v *visit) column(name string) (column, error) {
	field := fields()[name]
	if field == nil {
		return column{}, fmt.Errorf("fields.tsv lacks %s", name)
	}
	kind, isReported := strings.CutSuffix(field[2], " reported")
	c := column{Name: name, format: format(kind), isReported: isReported, Label: field[v.language], Class: kind}
	if c.format.isNumber() {
		c.Class += " number"
	}
	return c, nil
}

// text is a row's value for people.
func (v *visit) text(c column, r row) string {
	text := v.write(c.format, r[c.Name], r)
	if c.isReported {
		text, _ = reports.reword(v.language, text)
	}
	return text
}

func (v *visit) load(b *block) (s *shown, err error) {
	s = &shown{block: b, V: v}
	if b.Kind == "table" {
		err = s.readPage()
	} else {
		s.result, err = v.read(b.source)
	}
	if err != nil {
		return nil, err
	}

	sorted := v.r.URL.Query().Get(b.ID + ".sort")
	for i, name := range s.columns {
		c, err := v.column(name)
		if err != nil {
			return nil, err
		}
		next := -(i + 1)
		if sorted == strconv.Itoa(next) {
			next, c.Order = i+1, "descending"
		} else if sorted == strconv.Itoa(i+1) {
			c.Order = "ascending"
		}
		c.SortBy = v.Here(b.ID+".sort", strconv.Itoa(next), b.ID+".page", "") + "#" + b.ID
		isBlank := b.Kind == "table" &&
			!slices.ContainsFunc(s.rows, func(r row) bool { return v.write(c.format, r[name], r) != "" })
		if c.format != formatKey && !isBlank {
			s.Columns = append(s.Columns, c)
			v.HasTimes = v.HasTimes || c.format == "time"
		}
	}
	for _, r := range s.rows {
		s.Lines = append(s.Lines, s.line(r))
	}
	s.addTotal()
	return s, nil
}

func (s *shown) line(r row) line {
	l := line{Values: r}
	for i := range s.Columns {
		c := cell{column: &s.Columns[i]}
		value := r[c.Name]
		if c.Text = s.V.text(*c.column, r); value != "" {
			c.Link = s.V.address(s.links[c.Name], r)
			switch c.format {
			case formatState:
				c.State = strings.ToLower(value)
			case formatBar:
				c.Bar = value
			case formatHeat:
				c.Heat = value
			case formatScore:
				c.Bar = value + "e-1"
			}
		}
		l.Cells = append(l.Cells, c)
	}
	for _, a := range s.actions {
		if s.V.mayDo(a) && (a.when == nil || a.when(r)) {
			l.Buttons = append(l.Buttons, s.V.button(a, r))
		}
	}
	return l
}

// address fills in a link. It is empty if the login may not open the page, or if a value is missing.
func (v *visit) address(pattern string, r row) string {
	path, _, _ := strings.Cut(pattern, "?")
	isUsable := v.mayOpen(findPage(path))
	filled := os.Expand(pattern, func(name string) string {
		value := cmp.Or(r[name], v.Params[name], map[string]string{"site": v.Site.Key}[name])
		isUsable = isUsable && value != ""
		return url.QueryEscape(value)
	})
	if !isUsable {
		return ""
	}
	return filled
}

// Body draws the block by the template of its kind.
func (s *shown) Body() (template.HTML, error) {
	var body strings.Builder
	err := templates().ExecuteTemplate(&body, s.Kind, s)
	return template.HTML(body.String()), err //nolint:gosec // the template has escaped it
}

// HasError tells whether the page's notice belongs beside this block's form.
func (s *shown) HasError() bool { return s.V.IsNoticeBesideForm() && s.V.form == s.block }

// IsList tells whether the block can be exported.
func (b *block) IsList() bool { return b.Kind == "table" || b.Kind == "chart" }

// HasChart tells whether the block draws one.
func (b *block) HasChart() bool { return b.marks != "" }

// States are the colours of the grid.
func (*block) States() []string { return []string{"done", "stale", "running", "failed", "idle"} }

// Export is the address of all the block's rows as a file.
func (s *shown) Export(format string) string { return s.V.Here("export", s.ID, "format", format) }

// IsCompared tells whether the figures' query has further rows. Its last two are of the days to compare: now and
// before.
func (s *shown) IsCompared() bool { return len(s.rows) > 1 }

// Change is how much a figure has risen or fallen.
func (s *shown) Change(c cell) string {
	if !s.IsCompared() || !c.format.isNumber() {
		return ""
	}
	now, errNow := strconv.ParseFloat(s.rows[len(s.rows)-2][c.Name], 64)
	before, errBefore := strconv.ParseFloat(s.rows[len(s.rows)-1][c.Name], 64)
	if errNow != nil || errBefore != nil || before <= 0 {
		return ""
	}
	change := now/before - 1
	size := s.V.write("percent", strconv.FormatFloat(math.Abs(change), 'f', 6, 64), nil)
	if size == "0.0%" {
		return size
	}
	return map[bool]string{true: "▲ ", false: "▼ "}[change > 0] + size
}

// Chart is what charts.js draws: a label for each row, and a series for each further column.
// A row with a flag is shaded, and its tooltip says the flag's words.
func (s *shown) Chart() (string, error) {
	type series struct {
		Name, Mark, Format string
		Values, Texts      []string
	}
	var chart struct {
		Labels, Flags []string
		Series        []series
	}
	for _, l := range s.Lines {
		chart.Labels = append(chart.Labels, l.Cells[0].Text)
		chart.Flags = append(chart.Flags, s.V.write("words", l.Values["flag"], nil))
	}
	for i, mark := range strings.Fields(s.marks) {
		c := s.Columns[i+1]
		one := series{Name: c.Label, Mark: mark, Format: string(c.format)}
		for _, l := range s.Lines {
			one.Values, one.Texts = append(one.Values, l.Values[c.Name]), append(one.Texts, l.Cells[i+1].Text)
		}
		chart.Series = append(chart.Series, one)
	}
	text, err := json.Marshal(chart)
	return string(text), err
}

// group is a run of lines with the same value in one column.
type group struct {
	Name  string
	Lines []line
}

// By splits lines wherever a column's value changes.
func (*shown) By(name string, lines []line) (groups []group) {
	for len(lines) > 0 {
		value := lines[0].Values[name]
		end := slices.IndexFunc(lines, func(l line) bool { return l.Values[name] != value })
		if end < 0 {
			end = len(lines)
		}
		groups, lines = append(groups, group{value, lines[:end]}), lines[end:]
	}
	return groups
}
