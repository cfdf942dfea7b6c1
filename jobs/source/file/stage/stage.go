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
	Table    string
	Encoding string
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
}

// Import lands a file in tx. Rows are matched by the table's primary key.
func Import(ctx context.Context, tx pgx.Tx, r io.Reader, options Options) (Summary, error) {
	l := &landing{Options: options, tx: tx}
	if err := l.prepare(ctx); err != nil {
		return Summary{}, err
	}
	wanted := make([]sheet.Column, len(l.table.columns))
	for i, c := range l.table.columns {
		wanted[i] = sheet.Column{Names: []string{c.Name}, Optional: !c.IsNotNull || c.HasDefault || l.isSite(c)}
		if c.Comment != "" {
			wanted[i].Names = append(wanted[i].Names, c.Comment)
		}
	}
	file, err := sheet.Open(r, options.Encoding, wanted)
	if err != nil {
		return Summary{}, err
	}
	defer file.Close()
	l.matchColumns(file)

	if err := l.copyRows(ctx, file); err != nil {
		return Summary{}, err
	}
	if l.Read == 0 && l.Replace {
		return Summary{}, errors.New("it has no rows, so --replace would empty the table")
	}
	if err := l.merge(ctx); err != nil {
		return Summary{}, err
	}
	_, err = tx.Exec(ctx, "drop table pg_temp.incoming")
	return l.Summary, err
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
	for i, heading := range file.Header {
		if !slices.Contains(file.Positions, i) && strings.TrimSpace(heading) != "" {
			l.Ignored = append(l.Ignored, heading)
		}
	}
}

// list names columns for SQL, each after a prefix.
func list(prefix string, columns []column) string {
	names := make([]string, len(columns))
	for i, c := range columns {
		names[i] = prefix + pgx.Identifier{c.Name}.Sanitize()
	}
	return strings.Join(names, ", ")
}

// merge makes the table agree with incoming. Rows are compared as text, since not every type has equality.
func (l *landing) merge(ctx context.Context) error {
	key := slices.DeleteFunc(slices.Clone(l.given), func(c column) bool { return !c.IsKey })
	isKeyed := len(key) > 0 && len(key) == l.table.keyWidth
	inScope := "true"
	if l.SiteID != nil {
		inScope = fmt.Sprint("t.site_id = ", *l.SiteID)
	}
	expand := strings.NewReplacer("{table}", l.table.name, "{in scope}", inScope, "{columns}", list("", l.given),
		"{old}", list("t.", l.given), "{new}", list("i.", l.given), "{old key}", list("t.", key), "{new key}", list("i.", key)).Replace

	var err error
	run := func(count *int64, sql string) {
		if err == nil {
			tag, execErr := l.tx.Exec(ctx, expand(sql))
			*count, err = tag.RowsAffected(), execErr
		}
	}
	switch {
	case isKeyed:
		err = l.checkKeys(ctx, key)
		if l.Replace {
			run(&l.Deleted, "delete from {table} as t where {in scope} and not exists (select from pg_temp.incoming as i where ({new key}) = ({old key}))")
		}
		run(&l.Updated, `update {table} as t set ({columns}) = row({new}) from pg_temp.incoming as i
			where {in scope} and ({new key}) = ({old key}) and row({new})::text <> row({old})::text`)
		run(&l.Inserted, `insert into {table} ({columns}) select {new} from pg_temp.incoming as i
			where not exists (select from {table} as t where {in scope} and ({new key}) = ({old key})) order by i."row in file"`)
		return err
	case l.Replace:
		// The nth copy of a row in the file stands for the nth in the table.
		run(&l.Deleted, `
			with pairs as (
				select t.tableoid as partition, t.ctid as old, i.ctid as new
				from (select t.tableoid, t.ctid, row({old})::text as text, row_number() over (partition by row({old})::text) as n
					from {table} as t where {in scope}) as t
				left join (select i.ctid, row({new})::text as text, row_number() over (partition by row({new})::text) as n
					from pg_temp.incoming as i) as i using (text, n)
			), kept as (delete from pg_temp.incoming as i where i.ctid in (select new from pairs))
			delete from {table} as t where (t.tableoid, t.ctid) in (select partition, old from pairs where new is null)`)
	case !l.Append:
		var hasRows bool
		if err = l.tx.QueryRow(ctx, expand("select exists (select from {table} as t where {in scope})")).Scan(&hasRows); hasRows {
			err = UsageError(l.table.name + " has rows, and the file has no primary key to match them by: give --replace or --append")
		}
	}
	run(&l.Inserted, `insert into {table} ({columns}) select {new} from pg_temp.incoming as i order by i."row in file"`)
	return err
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
