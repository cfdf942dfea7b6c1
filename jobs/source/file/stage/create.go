package stage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/jackc/pgx/v5/pgconn"

	"strata/jobs/source/file/sheet"
)

// Design is what the user says about a table that is made from a file. A column goes by its name or its heading.
type Design struct {
	Key []string
	// Types replace those that the columns' values suggest.
	Types map[string]string
}

// newColumn is a column of a table to be made.
type newColumn struct {
	Name    string `json:"name"`
	Heading string `json:"heading"`
	Type    string `json:"type"`
}

func (c newColumn) goesBy(name string) bool {
	return c.Name == name || strings.EqualFold(c.Heading, name)
}

func (d *Design) givesType(c newColumn) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(d.Types)), c.goesBy)
}

var errOdd = errors.New("made the column text, although other cells in it are numbers, dates or times")

var typeOfKind = map[sheet.Kind]string{
	sheet.Empty: "text", sheet.Text: "text", sheet.Boolean: "boolean", sheet.Integer: "bigint", sheet.Number: "numeric",
	sheet.Date: "date", sheet.WallClock: "timestamp", sheet.Moment: "timestamptz",
	sheet.TimeOfDay: "time", sheet.Duration: "interval",
}

// systemColumns are in every table already.
var systemColumns = []string{"tableoid", "xmin", "xmax", "cmin", "cmax", "ctid"}

// openAndCreate makes a table with a column for each of the file's headings.
func (l *landing) openAndCreate(ctx context.Context, r io.Reader) (*sheet.Table, error) {
	file, err := sheet.Open(r, l.Options.Options, nil)
	if err != nil {
		return nil, err
	}
	if err = l.create(ctx, file); err == nil {
		err = l.prepare(ctx)
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}

func (l *landing) create(ctx context.Context, file *sheet.Table) error {
	columns, err := l.columnsFor(file)
	if err != nil {
		return err
	}
	if l.SiteID != nil && !slices.ContainsFunc(columns, func(c newColumn) bool { return c.Name == "site_id" }) {
		columns, file.Positions = append(columns, newColumn{Name: "site_id", Type: "bigint"}), append(file.Positions, -1)
	}
	for name, chosen := range l.Create.Types {
		c, err := findColumn(columns, name)
		if err != nil {
			return err
		}
		c.Type = chosen
	}
	var key []string
	for _, name := range l.Create.Key {
		c, err := findColumn(columns, name)
		if err != nil {
			return err
		}
		key = append(key, c.Name)
	}
	err = l.tx.QueryRow(ctx, "select meta.create_file_table($1, $2, $3)", l.Options.Table, columns, key).Scan(&l.Created)
	// Class 42 is for a name that is taken or unknown, and 22023 for one that is not allowed.
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	if ok && (strings.HasPrefix(pgErr.Code, "42") || pgErr.Code == "22023") {
		return UsageError(pgErr.Message)
	}
	return err
}

func (l *landing) columnsFor(file *sheet.Table) ([]newColumn, error) {
	guesses, last, err := guessKinds(file)
	if err != nil {
		return nil, err
	}
	var columns []newColumn
	taken := slices.Clone(systemColumns)
	for i, guess := range guesses {
		heading := strings.Join(strings.Fields(file.Header[file.Positions[i]]), " ")
		kind := guess.settled(heading)
		if kind == sheet.WallClock && l.TimeZone != "" {
			kind = sheet.Moment
		}
		name := columnName(heading, taken)
		columns, taken = append(columns, newColumn{name, heading, typeOfKind[kind]}), append(taken, name)
		switch {
		case l.Create.givesType(columns[i]): // The user has decided.
		case i == 0 && isTotal(last.Cells[0]):
			return nil, fmt.Errorf("row %d looks like a total, which would count as a record: "+
				"remove it, or keep it with --type %s=text", last.Number, name)
		case guess.isMixed && guess.kind == sheet.Text:
			l.Odd = append(l.Odd, guess.firstText.Bad(errOdd))
		}
	}
	return columns, nil
}

// columnName makes unit_price of "Unit Price ($)".
func columnName(heading string, taken []string) string {
	const longest = 58 // PostgreSQL's 63 bytes, less room for a number
	words := strings.FieldsFunc(strings.ToLower(heading), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	stem := cmp.Or(strings.Join(words, "_"), "unnamed")
	stem = strings.ToValidUTF8(stem[:min(len(stem), longest)], "")
	name := stem
	for n := 2; slices.Contains(taken, name); n++ {
		name = fmt.Sprint(stem, "_", n)
	}
	return name
}

func findColumn(columns []newColumn, name string) (*newColumn, error) {
	var known []string
	for i, c := range columns {
		if c.goesBy(name) {
			return &columns[i], nil
		}
		known = append(known, c.Name)
	}
	return nil, UsageError(fmt.Sprintf("the file has no column %s: it has %s", name, strings.Join(known, ", ")))
}
