package stage

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/source/file/sheet"
)

// table is what a file is imported into.
type table struct {
	// name is quoted and has its schema.
	name    string
	columns []column
	// keyWidth counts the primary key's columns, those that no file can fill included.
	keyWidth int
}

type column struct {
	Name, Comment string
	// Type is the name of the type, or of a domain's base type.
	Type                         string
	IsKey, IsNotNull, HasDefault bool
}

// describe finds a table, by default in the schema stg, and locks it against other writers.
func describe(ctx context.Context, tx pgx.Tx, name string) (t table, err error) {
	var isInput bool
	err = tx.QueryRow(ctx, `
		select format('%s.%I', c.relnamespace::regnamespace, c.relname),
			coalesce((select cardinality(conkey) from pg_constraint where conrelid = c.oid and contype = 'p'), 0),
			(c.relnamespace::regnamespace::text = 'stg' or exists (select from meta.etl_watch as w where to_regclass(w.table_name) = c.oid))
			and not exists (select from meta.etl_task_config as t, unnest(t.targets) as target where to_regclass(target) = c.oid)
		from pg_class as c
		where c.oid = to_regclass(case when cardinality(parse_ident($1)) = 1 then 'stg.' else '' end || $1) and c.relkind in ('r', 'p')`,
		name).Scan(&t.name, &t.keyWidth, &isInput)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return t, UsageError(fmt.Sprintf("there is no table %s: create it in the schema stg, with the file's columns, in a migration of your pipeline", name))
	case err != nil:
		return t, err
	case !isInput:
		return t, UsageError(t.name + " is not an input: files go into tables that are in the schema stg or watched, and that no task writes")
	}
	if _, err := tx.Exec(ctx, "lock table meta.etl_gate in access share mode; lock table "+t.name+" in share row exclusive mode"); err != nil {
		return t, err
	}
	rows, _ := tx.Query(ctx, `
		select a.attname::text, coalesce(col_description(a.attrelid, a.attnum), ''), coalesce(base.typname, y.typname)::text,
			exists (select from pg_constraint as k where k.conrelid = a.attrelid and k.contype = 'p' and a.attnum = any (k.conkey)),
			a.attnotnull, a.atthasdef or a.attidentity <> ''
		from pg_attribute as a join pg_type as y on y.oid = a.atttypid left join pg_type as base on base.oid = y.typbasetype
		where a.attrelid = $1::text::regclass and a.attnum > 0 and not a.attisdropped and a.attgenerated = '' and a.attidentity <> 'a'
		order by a.attnum`, t.name)
	t.columns, err = pgx.CollectRows(rows, pgx.RowToStructByPos[column])
	return t, err
}

// zoneOf returns the time zone of the pipelines that read the table, or "" unless there is just one.
func zoneOf(ctx context.Context, tx pgx.Tx, t table, siteID *int64) (zone string, err error) {
	err = tx.QueryRow(ctx, `
		select case when count(distinct s.time_zone) = 1 then min(s.time_zone) else '' end
		from meta.etl_dependency as d join meta.etl_task_config as t using (task_code) join etl.sites as s using (pipeline)
		where d.source = $1 and (s.site_id in (0, $2) or $2::bigint is null)`, t.name, siteID).Scan(&zone)
	return zone, err
}

var errNoZone = errors.New("needs a time zone, and no single pipeline reads the table to give it one: give --time-zone")

// read spells a cell that is not empty as PostgreSQL reads the column's type. zone may be nil.
func (c column) read(cell sheet.Cell, zone *time.Location) (string, error) {
	switch c.Type {
	case "int2", "int4", "int8":
		number, err := cell.Decimal()
		if err == nil && !number.IsInteger() {
			err = errors.New("is not a whole number")
		}
		// A quantity may be grouped, as in 1,200, but a long number is an id that must not have lost digits.
		if err != nil || number.NumDigits()+int(number.Exponent()) < 12 {
			return number.String(), err
		}
		id, err := cell.ID()
		return strconv.FormatInt(id, 10), err
	case "numeric", "float4", "float8":
		number, err := cell.Decimal()
		return number.String(), err
	case "bool":
		value, err := cell.Bool()
		return strconv.FormatBool(value), err
	case "date":
		day, err := cell.Date()
		return day.Format(time.DateOnly), err
	case "timestamp", "timestamptz":
		return c.readTime(cell, zone)
	case "time", "interval":
		return cell.Clock()
	default:
		return cell.AsText()
	}
}

func (c column) readTime(cell sheet.Cell, zone *time.Location) (string, error) {
	const wallClock = "2006-01-02 15:04:05.999999"
	moment, hasOffset, err := cell.Time()
	isMoment := c.Type == "timestamptz"
	switch {
	case err != nil:
		return "", err
	case hasOffset && isMoment:
		return moment.Format(wallClock + "Z07:00"), nil
	case !hasOffset && !isMoment:
		return moment.Format(wallClock), nil
	case zone == nil:
		return "", errNoZone
	case isMoment:
		return moment.Format(wallClock+" ") + zone.String(), nil
	default:
		return moment.In(zone).Format(wallClock), nil
	}
}
