package stage

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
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
	Type string
	// ExactType is set if PostgreSQL rounds or cuts values to fit the column. It is a type that would hold them whole.
	ExactType string
	// IsWhole is set for a type of numbers without decimals.
	IsWhole                      bool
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
		return t, UsageError(fmt.Sprintf("there is no table %s: give --create to make it from the file, "+
			"or create it in the schema stg, in a migration of your pipeline", name))
	case err != nil:
		return t, err
	case !isInput:
		return t, UsageError(t.name + " is not an input: files go into tables that are in the schema stg or watched, and that no task writes")
	}
	if _, err := tx.Exec(ctx, "lock table meta.etl_gate in access share mode; lock table "+t.name+" in share row exclusive mode"); err != nil {
		return t, err
	}
	rows, _ := tx.Query(ctx, `
		with recursive typed (attnum, type_id, typmod) as (
			select attnum, atttypid, atttypmod from pg_attribute where attrelid = $1::text::regclass
			union all -- a domain's base type, which may be a domain
			select t.attnum, y.typbasetype, y.typtypmod
			from typed as t join pg_type as y on y.oid = t.type_id where y.typtype = 'd')
		select a.attname::text, coalesce(col_description(a.attrelid, a.attnum), ''), y.typname::text,
			case when y.typname = 'money' then 'numeric'
				when y.typname in ('name', 'char') then 'text'
				when t.typmod <> -1
					and ltrim(y.typname, '_') in ('numeric', 'timestamp', 'timestamptz', 'time', 'timetz', 'interval')
					then format_type(y.oid, null)
				else '' end,
			y.typname in ('int2', 'int4', 'int8') or format_type(y.oid, t.typmod) like 'numeric(%,0)',
			exists (select from pg_constraint as k where k.conrelid = a.attrelid and k.contype = 'p' and a.attnum = any (k.conkey)),
			a.attnotnull, a.atthasdef or a.attidentity <> ''
		from pg_attribute as a join typed as t using (attnum) join pg_type as y on y.oid = t.type_id and y.typtype <> 'd'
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
