// Package stage lands a CSV or xlsx file in a table of the user's, whole or not at all.
//
// It writes only the rows that differ, so the table's watch marks only their days.
package stage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/source/file/sheet"
)

// UsageError means that the arguments are at fault, and not the file.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// Options say where and how a file lands.
type Options struct {
	sheet.Options
	Table string
	// Create makes the table from the file, if it is not nil.
	Create *Design
	// Round lets a number or a time lose the digits that its column has no room for.
	Round bool
	// TimeZone is that of times with no offset. Default: that of the pipeline whose tasks read the table.
	TimeZone string
	// SiteID fills the column site_id, and limits Replace to that site.
	SiteID *int64
	// Replace also deletes the rows that the file lacks. Append adds all its rows to a table that has no key.
	Replace, Append bool
}

// Summary says what an import did.
type Summary struct {
	Table    string `json:"table"`
	Read     int64  `json:"rows_read"`
	Inserted int64  `json:"rows_inserted"`
	Updated  int64  `json:"rows_updated"`
	Deleted  int64  `json:"rows_deleted"`
	// Ignored are headings that name no column, and Absent are columns under no heading.
	Ignored []string `json:"ignored_headings"`
	Absent  []string `json:"absent_columns"`
	// Trimmed counts the texts that lost space around them.
	Trimmed int64 `json:"texts_trimmed"`
	// Created has the SQL that made the table, if the import did.
	Created string `json:"created,omitempty"`
	// Odd has the first cell that made a new column text although others in it are numbers or dates.
	Odd []sheet.BadCell `json:"odd_cells,omitempty"`
}

// landing is a file on its way into a table, through the temporary table incoming.
type landing struct {
	Options
	Summary
	tx    pgx.Tx
	table table
	zone  *time.Location
	// given are the columns that get values. positions has each one's index in a row's cells.
	given     []column
	positions []int
	// leftOut has, by a given column's name, the rows that end before its cell.
	leftOut map[string][]int
}

// Import lands a file in tx. Rows are matched by the table's primary key.
func Import(ctx context.Context, tx pgx.Tx, r io.Reader, options Options) (Summary, error) {
	l := &landing{Options: options, tx: tx, leftOut: map[string][]int{}}
	open := l.openForTable
	if options.Create != nil {
		open = l.openAndCreate
	}
	file, err := open(ctx, r)
	if err != nil {
		return Summary{}, err
	}
	defer file.Close()
	l.matchColumns(file)

	if err := l.copyRows(ctx, file); err != nil {
		return Summary{}, err
	}
	l.Ignored = file.Unwanted()
	if l.Read == 0 && l.Replace {
		return Summary{}, errors.New("it has no rows, so --replace would empty the table")
	}
	if err := l.write(ctx); err != nil {
		return Summary{}, err
	}
	_, err = tx.Exec(ctx, "drop table pg_temp.incoming")
	return l.Summary, err
}

// openForTable looks in the file for the table's columns.
func (l *landing) openForTable(ctx context.Context, r io.Reader) (*sheet.Table, error) {
	if err := l.prepare(ctx); err != nil {
		return nil, err
	}
	wanted := make([]sheet.Column, len(l.table.columns))
	for i, c := range l.table.columns {
		fillsItself := c.HasDefault || l.isSite(c)
		wanted[i] = sheet.Column{Names: []string{c.Name}, Optional: !c.IsNotNull || fillsItself, FillsItself: fillsItself}
		if c.Comment != "" {
			wanted[i].Names = append(wanted[i].Names, c.Comment)
		}
	}
	if len(wanted) == 0 {
		return nil, UsageError(l.table.name + " has no column that a file could fill")
	}
	return sheet.Open(r, l.Options.Options, wanted)
}

func (l *landing) prepare(ctx context.Context) (err error) {
	if l.table, err = describe(ctx, l.tx, l.Options.Table); err != nil {
		return err
	}
	l.Summary.Table = l.table.name
	if l.SiteID != nil && !slices.ContainsFunc(l.table.columns, l.isSite) {
		return UsageError(l.table.name + " has no column site_id, so leave out --store-id")
	}
	if l.TimeZone == "" {
		l.TimeZone, err = zoneOf(ctx, l.tx, l.table, l.SiteID)
	} else {
		_, err = l.tx.Exec(ctx, "select meta.check_time_zone($1)", l.TimeZone)
	}
	if err == nil && l.TimeZone != "" {
		l.zone, err = time.LoadLocation(l.TimeZone)
	}
	return err
}

func (l *landing) isSite(c column) bool { return l.SiteID != nil && c.Name == "site_id" }

func (l *landing) matchColumns(file *sheet.Table) {
	for i, c := range l.table.columns {
		if file.Positions[i] >= 0 || l.isSite(c) {
			l.given, l.positions = append(l.given, c), append(l.positions, i)
		} else if !c.HasDefault {
			l.Absent = append(l.Absent, c.Name)
		}
	}
}

// list names columns for SQL, each after a prefix.
func list(prefix string, columns []column) string {
	quoted := names(columns)
	for i, name := range quoted {
		quoted[i] = prefix + pgx.Identifier{name}.Sanitize()
	}
	return strings.Join(quoted, ", ")
}

// write has the engine's writer make the table agree with incoming.
func (l *landing) write(ctx context.Context) error {
	key := slices.DeleteFunc(slices.Clone(l.given), func(c column) bool { return !c.IsKey })
	if len(key) != l.table.keyWidth {
		key = nil
	}
	if len(key) > 0 {
		if err := l.checkKeys(ctx, key); err != nil {
			return err
		}
		if err := l.checkShortRows(ctx, key); err != nil {
			return err
		}
	}
	stored, err := l.replacedRows(ctx, key)
	if err != nil {
		return err
	}
	return l.tx.QueryRow(ctx, `
		select inserted, updated, deleted
		from meta.write_rows($1::text::regclass, 'select * from pg_temp.incoming order by "row in file"', $2, $3,
			p_stored => $4, p_in_place => true, p_in_order => true, p_site_id => $5)`,
		l.table.name, names(l.given), names(key), stored, l.SiteID).Scan(&l.Inserted, &l.Updated, &l.Deleted)
}

// replacedRows returns the query for the stored rows that the file stands for. Those that it lacks will be deleted.
func (l *landing) replacedRows(ctx context.Context, key []column) (string, error) {
	all := "select t.tableoid, t.ctid, t.* from " + l.table.name + " as t"
	atSite := " where true"
	if l.SiteID != nil {
		atSite = fmt.Sprint(" where t.site_id = ", *l.SiteID)
	}
	switch {
	case l.Replace:
		return all + atSite, nil
	case len(key) > 0:
		// offset 0 keeps this a look-up for each key, so that a small file does not read all of a large table.
		lookUp := fmt.Sprintf("%s where (%s) = (%s) offset 0", all, list("t.", key), list("i.", key))
		return "select t.* from pg_temp.incoming as i cross join lateral (" + lookUp + ") as t" + atSite, nil
	case !l.Append:
		var hasRows bool
		if err := l.tx.QueryRow(ctx, "select exists ("+all+atSite+")").Scan(&hasRows); err != nil {
			return "", err
		} else if hasRows {
			return "", UsageError(l.table.name +
				" has rows, and the file has no primary key to match them by: give --replace or --append")
		}
	}
	return all + " where false", nil
}

func names(columns []column) []string {
	result := make([]string, len(columns))
	for i, c := range columns {
		result[i] = c.Name
	}
	return result
}

func (l *landing) checkKeys(ctx context.Context, key []column) error {
	var rows []int64
	err := l.tx.QueryRow(ctx, `
		select array_agg("row in file" order by "row in file") from pg_temp.incoming
		group by `+list("", key)+` having count(*) > 1 order by 1 limit 1`).Scan(&rows)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	} else if err == nil {
		err = fmt.Errorf("rows %d and %d have the same key (%s): keep one of them", rows[0], rows[1], list("", key))
	}
	return err
}
