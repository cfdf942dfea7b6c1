package deploy_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"strata/jobs/engine/queue"
	"strata/sql/deploy"
	"strata/sql/pg/pgerror"
	"strata/sql/pg/pgtest"
	"strata/sql/pg/script"
)

// files maps a folder's paths to their text.
type files map[string]string

// shop sums orders by day, less a discount, and the days by month.
var shop = files{
	"migrations/00001_tables.sql": `-- +goose Up
		create table orders (day date not null, amount numeric not null);
		create table dws.dws_daily (day date primary key, orders integer, net numeric, built_at timestamptz default clock_timestamp());
		create table dws.dws_monthly (month date primary key, net numeric);`,
	"procedures/pipeline.sql": `select etl.register_pipeline('shop'); select etl.watch('public.orders', 'day');`,
	"procedures/discount.sql": discount("0.1"),
	"procedures/dws/daily.sql": `
		create or replace procedure dws.build_daily(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
		begin
		  delete from dws.dws_daily where day >= p_from and day < p_to;
		  insert into dws.dws_daily select day, count(*), sum(amount - dws.discount(amount)) from orders where day >= p_from and day < p_to group by day;
		end $$;
		select etl.register_task('DAILY', 'shop', 'DWS', 'dws.build_daily', 'dws.dws_daily', '{public.orders}', window_days => 1);`,
	"procedures/dws/monthly.sql": `
		create or replace procedure dws.build_monthly(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
		begin
		  delete from dws.dws_monthly where month = p_from;
		  insert into dws.dws_monthly select p_from, sum(net) from dws.dws_daily where day >= p_from and day < p_to;
		end $$;
		select etl.register_task('MONTHLY', 'shop', 'DWS', 'dws.build_monthly', 'dws.dws_monthly', '{DAILY}', 'month');`,
}

func discount(rate string) string {
	return "create or replace function dws.discount(amount numeric) returns numeric language plpgsql as $$ begin return amount * " + rate + "; end $$;"
}

// with returns the files with some replaced, given as path and text. Empty text removes one.
func (f files) with(pathsAndTexts ...string) files {
	f = maps.Clone(f)
	for pair := range slices.Chunk(pathsAndTexts, 2) {
		f[pair[0]] = pair[1]
	}
	maps.DeleteFunc(f, func(_, text string) bool { return text == "" })
	return f
}

func (f files) source(name string) deploy.Source {
	source := deploy.Source{Name: name}
	depth := func(path string) int { return strings.Count(path, "/") }
	for _, path := range slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(f))), func(a, b string) int { return depth(a) - depth(b) }) {
		if file := (script.File{Path: path, Body: f[path]}); strings.HasPrefix(path, "migrations/") {
			source.Migrations = append(source.Migrations, file)
		} else {
			source.Procedures = append(source.Procedures, file)
		}
	}
	return source
}

// options deploys the files as the user's folder "mine".
func (f files) options() deploy.Options {
	return deploy.Options{Pipelines: []string{deploy.NoPipelines}, Folders: []deploy.Source{f.source("mine/")}}
}

type warehouse struct {
	*pgtest.DB
	t *testing.T
}

// engine returns a parallel test's database, with no pipeline.
func engine(t *testing.T) warehouse {
	t.Parallel()
	return warehouse{pgtest.Engine(t), t}
}

// builtShop has 100 and 200 on 1 March, and 50 on 2 March.
func builtShop(t *testing.T) warehouse {
	w := engine(t)
	w.deploy(shop.options())
	w.Exec("insert into orders values ('2026-03-01', 100), ('2026-03-01', 200), ('2026-03-02', 50)")
	w.Exec("call etl.run_stale('shop')")
	return w
}

func (w warehouse) deploy(options deploy.Options) deploy.Result {
	w.t.Helper()
	result, err := deploy.Run(w.t.Context(), w.Pool, options)
	if err != nil {
		w.t.Fatal(err)
	}
	return result
}

// refuse wants an error with all the given parts, and every routine as it was.
func (w warehouse) refuse(options deploy.Options, parts ...string) {
	w.t.Helper()
	const routines = "select md5(string_agg(oid || prosrc, '' order by oid)), (select max(release_id) from etl.releases) from pg_proc"
	before := w.Rows(routines)
	_, err := deploy.Run(w.t.Context(), w.Pool, options)
	if err == nil {
		w.t.Fatalf("the deploy succeeded; want an error with %q", parts)
	}
	contains(w.t, pgerror.Describe(err), parts...)
	w.Want(routines, before)
}

func (w warehouse) worker() *queue.Worker {
	w.t.Helper()
	worker, err := queue.Start(w.t.Context(), w.Pool, queue.Config{Concurrency: 3})
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(worker.Stop)
	return worker
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q lacks %q", text, part)
		}
	}
}
