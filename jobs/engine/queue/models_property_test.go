package queue_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"strata/jobs/engine/queue"
)

var (
	modelSeed   = flag.Uint64("model-seed", 1, "the seed of TestModelsEqualTheirQueries")
	modelCount  = flag.Int("model-count", 20, "how many queries it generates")
	modelRounds = flag.Int("model-rounds", 19, "how many rounds of changes it makes")
)

// Every table and every generated relation has these columns, so that any can stand in for any other.
const columns = "site_id, k, j, at, v"

// sourcesSQL has a table with a primary key, one with duplicates, and one with partitions.
const sourcesSQL = `
create table app.a (id serial primary key, site_id bigint, k int, j int, at timestamptz, v bigint, doc json);
create table app.b (site_id bigint, k int, j int, at timestamptz, v bigint, doc json);
create table app.c (like app.b) partition by range (k);
create table app.c_low partition of app.c for values from (0) to (4);
create table app.c_rest partition of app.c default;
create index on app.a (at);
create index on app.a (k);
create index on app.c (j);
create view app.large_a as select site_id, k, j, at, v from app.a where v > 1;
create view app.b_by_key as
  select site_id, k, max(j) as j, min(at) as at, count(*) as v from app.b group by site_id, k;
create function app.total_of(int) returns bigint language plpgsql stable
  as 'begin return (select sum(v) from app.b where j = $1); end';
create function app.rows_of_c(int) returns setof app.c language sql stable as 'select * from app.c where k = $1';
`

var (
	sourceTables = []string{"app.a", "app.b", "app.c"}

	// In a shape, $1 and $2 are relations, and {x|y} is one of several texts.
	// Each orders its rows fully where their order counts.
	shapes = []string{
		`select $columns from $1 as x where {v > 1|k is not null|j is null or j < 5|at >= '2026-03-08'|k = j}`,
		`select site_id, j as k, k as j, at, v from $1 as x`,
		`select site_id, {k % 3|coalesce(k, 0)|nullif(k, 2)|null::int|1} as k, j, at, v from $1 as x`,
		`select distinct $columns from $1 as x`,

		`select x.site_id, {x|y}.k, {x|y}.j, {x|y}.at, x.v + coalesce(y.v, 0) as v
		from $1 as x {join|join|left join|left join|right join|full join} $2 as y
		on x.{k|j} = y.{k|j} {||and x.site_id = y.site_id|and y.v > 2}`,
		`select coalesce(x.site_id, y.site_id) as site_id, k, y.j, x.at, y.v
		from $1 as x {join|left join|full join} $2 as y using (k)`,
		`select x.site_id, x.k, y.j, x.at, y.v from $1 as x {join|left join} $2 as y
		on x.at::date = y.at::date and x.v = y.v`,
		`select x.site_id, x.k, x.j, x.at, y.v from $1 as x cross join (select max(v) as v from $2 as z) as y`,
		`select x.site_id, x.k, y.j, x.at, y.v from $1 as x left join lateral (
		select * from $2 as z where z.k = x.{k|j} order by v, j limit 2) as y on true`,

		`select site_id, k, max(j) as j, min(at) as at, {count(*)|count(distinct j)|sum(v)::bigint} as v
		from $1 as x group by site_id, k {||having count(*) > 1}`,
		`select min(site_id) as site_id, min(k) as k, j, max(at) as at, sum(v)::bigint as v from $1 as x group by j`,
		`select site_id, min(k) as k, max(j) as j, date_trunc('{hour|day|day|week|month}', at) as at,
		percentile_disc(0.5) within group (order by v) as v from $1 as x group by 1, 4`,
		`select site_id, k, j, max(at) as at, count(*) as v from $1 as x
		group by {rollup (site_id, k, j)|site_id, k, rollup (j)|site_id, cube (k, j)}`,

		`select site_id, k, j, at,
		(sum(v) over ({partition by k|partition by site_id, j|partition by at::date|} order by at))::bigint as v
		from $1 as x`,
		`select $columns from (select *, row_number() over (partition by {k|j|at::date} order by v, $columns) as n
		from $1 as x) as y where n <= 2`,
		`select distinct on (k) $columns from $1 as x order by k, at desc, $columns`,
		`select $columns from $1 as x order by v desc, $columns limit 7`,

		`select $columns from $1 as x {union all|union all|union|except|except all} select $columns from $2 as y`,
		`select site_id, k, 0 as j, null::timestamptz as at, 1::bigint as v from (
		select site_id, k from $1 as x {intersect|intersect all|except} select site_id, j from $2 as y) as z`,

		`select $columns from $1 as x where {|not} exists (select from $2 as y where y.{k|j} = x.k and y.v > 2)`,
		`select $columns from $1 as x where k {in|not in} (select j from $2 as y where v > 4 {|and j is not null})`,
		`select $columns from $1 as x where v > 4 or exists (select from $2 as y where y.k = x.{k|j} and y.v < 3)`,
		`select site_id, k, j, at, (select {count(*)|max(y.v)} from $2 as y where y.{k|j} {=|=|=|<} x.{k|j}) as v
		from $1 as x`,
		`select $columns from $1 as x where v >= (select avg(v) from $1 as y {where y.k = x.k|where y.j = x.k|})`,

		`with w as {|materialized} (select * from $1 as x)
		select x.site_id, x.k, y.j, x.at, y.v from w as x join w as y on x.k = y.{k|j} and x.v <= y.v`,
		`with recursive w as (select $columns from $1 as x union select site_id, k + 3, j, at, v from w where k < 4)
		table w`,
		`select site_id, k, j, at, app.total_of(k) as v from $1 as x`,
		`select x.site_id, x.k, y.j, x.at, y.v from $1 as x, app.rows_of_c(x.j) as y`,
	}

	// endings give a model other columns than those of a relation.
	endings = []string{
		`select $columns from $1 as x`,
		`select {k|j|k::text|at}, v, json_build_object('j', j) as doc from $1 as x`,
		`select {|site_id,} {at::date|(at at time zone 'Asia/Tokyo')::date|date_trunc('month', at)::date} as day,
		sum(v) as total, count(distinct k) as keys from $1 as x group by 1, day`,
		`select {k|j}, avg(v) as mean, json_agg(v order by v) as all_values from $1 as x group by 1`,
	}

	// traps are queries for which a proof that is a little too bold goes wrong.
	traps = []string{
		// A new row of b takes one out of the slice of NULL.
		`select b.k, a.v from app.a left join app.b on b.k = a.j and b.v > 4`,
		// No plan shows the function's scan of b.
		`select k, app.total_of(k) as total from app.b`,
		// Only one of two scans is limited.
		`select k, v, (select sum(v) from app.c) as total from app.c`,
		// Asked for any value of k, the planner removes the second scan.
		`select k, count(*) from app.b group by k union all select null, count(*) from app.b`,
		// The plan calls the union's column a.k, though b gives values too.
		`select j, sum((select sum(v) from app.c where c.k = x.k))
		from (select j, k from app.a union select j, k from app.b) as x group by j`,
		// A row of c finds its day through b and a.
		`select a.at::date as day, sum(c.v) from app.a join app.b on b.k = a.k join app.c on c.j = b.j group by 1`,
		`select a.id, a.doc, count(c.v) from app.a left join app.c on c.k = a.k group by a.id`,
	}

	choice = regexp.MustCompile(`\{[^{}]*\}`)
)

// world makes up queries and changes.
type world struct {
	*rand.Rand
	// relations are what a query may read: tables, views, and the models that have all the columns.
	relations []string
}

func (w *world) pick(texts []string) string { return texts[w.IntN(len(texts))] }

func (w *world) choose(text string) string {
	return choice.ReplaceAllStringFunc(text, func(options string) string {
		return w.pick(strings.Split(options[1:len(options)-1], "|"))
	})
}

// fill makes a query of a shape, over relations that are up to depth shapes deep.
func (w *world) fill(shape string, depth int) string {
	return strings.NewReplacer("$columns", columns, "$1", w.relation(depth), "$2", w.relation(depth-1)).
		Replace(w.choose(shape))
}

func (w *world) relation(depth int) string {
	switch {
	case depth > 0:
		return "(" + w.fill(w.pick(shapes), depth-1) + ")"
	case w.IntN(4) > 0:
		return w.pick(sourceTables)
	default:
		return w.pick(w.relations)
	}
}

// value is one for a column. Few are possible, so that rows meet. Site 9 is none of the pipeline's.
// The times lie around a change of the clocks and the turn of a month.
func (w *world) value(column string) string {
	switch {
	case w.IntN(8) == 0:
		return "null"
	case column == "site_id":
		return w.choose("{1|1|1|2|2|2|9}")
	case column == "at":
		return w.choose("'2026-{02-28|03-01|03-08|03-09} {00:00|02:29|02:30|03:29|03:30|05:30|15:00|23:59}Z'")
	default:
		return fmt.Sprint(w.IntN(8))
	}
}

func (w *world) insert(table string, count int) string {
	rows := make([]string, count)
	for n := range rows {
		var values []string
		for column := range strings.SplitSeq(columns, ", ") {
			values = append(values, w.value(column))
		}
		rows[n] = fmt.Sprintf(`(%s, '{"n": %d}')`, strings.Join(values, ", "), w.IntN(3))
		if n > 0 && w.IntN(6) == 0 {
			rows[n] = rows[n-1]
		}
	}
	return fmt.Sprintf("insert into %s (%s, doc) values %s", table, columns, strings.Join(rows, ", "))
}

// change is mostly small, since a large one would have a model recomputed where a wrong trace had missed it.
func (w *world) change(table string) string {
	column := w.pick(strings.Split(columns, ", "))
	some := fmt.Sprintf("%s is not distinct from %s", w.pick([]string{"k", "j", "v"}), w.value("k"))
	switch n := w.IntN(20); {
	case n < 7:
		return w.insert(table, 1+w.IntN(3))
	case n < 14:
		return fmt.Sprintf("update %s set %s = %s where %s", table, column, w.value(column), some)
	case n < 17:
		return fmt.Sprintf("delete from %s where %s", table, some)
	case n < 18:
		return fmt.Sprintf("update %s set k = j, j = k, at = at + interval '1 hour'", table)
	case n < 19:
		return fmt.Sprintf(`update app.a set id = -id, doc = '[]' where %s`, some)
	default:
		return fmt.Sprintf("truncate %s; %s", table, w.insert(table, 15))
	}
}

// bulkChange has statements too large for their rows to be logged, and leaves three of those rows.
const bulkChange = `
insert into app.b (site_id, k, j, at, v)
select 1 + n % 2, n % 8, n % 7, '2026-03-09', n from generate_series(1, 100010) as n;
delete from app.b where v > 3 and at = '2026-03-09' and doc is null`

func TestModelsEqualTheirQueries(t *testing.T) {
	t.Parallel()
	for stream, name := range []string{"without sites", "with sites"} {
		t.Run(name, func(t *testing.T) {
			hasSites := stream == 1
			db := newWarehouse(t, hasSites, queue.Config{})
			w := &world{Rand: rand.New(rand.NewPCG(*modelSeed, uint64(stream)))} //nolint:gosec // to be repeatable
			db.Exec(sourcesSQL)
			if hasSites {
				db.Exec("select etl.add_site(1, 'shop'), etl.add_site(2, 'shop')")
			}
			for _, table := range sourceTables {
				db.Exec(w.insert(table, 20))
			}
			w.declareModels(db, !hasSites)
			db.refresh("the first fill")

			for round := range *modelRounds {
				changes := w.change(sourceTables[round%len(sourceTables)])
				for w.IntN(3) == 0 {
					changes += ";\n" + w.change(w.pick(sourceTables))
				}
				if round == *modelRounds-1 {
					changes = bulkChange
				}
				db.Exec("set local timezone = 'Asia/Kolkata'; " + changes)
				if round%5 == 4 {
					changes += w.changeDuringRequest(db)
				}
				db.refresh(fmt.Sprintf("round %d of seed %d:\n%s", round, *modelSeed, changes))
			}
			wantSlicesUsed(db)
		})
	}
}

// changeDuringRequest makes changes while the models run, and returns them.
func (w *world) changeDuringRequest(db warehouse) (changes string) {
	db.t.Helper()
	request := db.enqueue("pipeline => 'shop'")
	db.Await(`select status = 'succeeded' or exists (
		select from etl.runs as r where r.request_id = q.request_id and r.started_at is not null)
		from etl.requests as q where request_id = `+request, "t")
	for range 3 {
		change := w.change(w.pick(sourceTables))
		if strings.HasPrefix(change, "truncate") { // It would wait for the runs.
			continue
		}
		db.Exec(change)
		changes += ";\nmeanwhile: " + change
	}
	db.await(request, "succeeded")
	return changes
}

func (w *world) declareModels(db warehouse, withTraps bool) {
	db.t.Helper()
	w.relations = []string{"app.large_a", "app.b_by_key"}
	for n := range *modelCount {
		name, ending := fmt.Sprintf("dm.m%d", n), w.IntN(len(endings))
		db.model(name, w.fill(endings[ending], 1+w.IntN(2)))
		if ending == 0 {
			w.relations = append(w.relations, name)
		}
	}
	if withTraps {
		for n, query := range traps {
			db.model(fmt.Sprintf("dm.trap%d", n), query)
		}
	}
}

// wantSlicesUsed keeps an engine that always recomputes everything from passing. It empties the models that trace
// app.a. A new row there then brings back only its own slices, which leaves many of them wrong.
func wantSlicesUsed(db warehouse) {
	db.t.Helper()
	const share = "select round(avg((traced_by is not null)::int), 2) from etl.models"
	db.t.Logf("share of sources traced: %s", db.Rows(share))
	db.Want("select ("+share+") > 0.25", "t")
	db.Want("select table_name, fallback, query from meta.etl_model where fallback is not null", "")

	tracing := strings.Fields(db.Rows("select model from etl.models where source = 'app.a' and traced_by is not null"))
	for _, model := range tracing {
		db.Exec("set local strata.run_id = '0'; delete from " + model) // As a run would, so that it is no edit.
	}
	db.Exec("insert into app.a (site_id, k, j, at, v) select n, 50, 50, '2027-01-01', 5 from generate_series(1, 2) n")
	db.run("pipeline => 'shop'")
	db.Want("select count(*) * 3 > cardinality($1::text[]) from wrong_models() where model = any ($1)", "t", tracing)
}
