package lint_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"strata/jobs/engine/queue"
	"strata/sql/lint"
	"strata/sql/pg/pgtest"
)

func findings(t *testing.T, db *pgtest.DB, house bool) (lines []string) {
	t.Helper()
	found, err := lint.Run(t.Context(), db.Pool, house)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range found {
		lines = append(lines, fmt.Sprintf("%s %s: %s", f.Rule, f.Subject, f.Message))
	}
	return lines
}

func TestTheShippedPipelinesPass(t *testing.T) {
	t.Parallel()
	if found := findings(t, pgtest.New(t), true); len(found) > 0 {
		t.Error(strings.Join(found, "\n"))
	}
}

// clean passes every rule. task(code, layer, target, body, depends_on) declares one more task.
const clean = `
	create function task(code text, layer text, target text, body text, depends_on text[] default '{}') returns void language plpgsql as $f$
	begin
		execute format('create or replace procedure dws.%s(p_site_id bigint) language plpgsql as $b$ begin %s; end $b$', code, body);
		perform etl.register_task(code, 'shop', layer, 'dws.' || lower(code), target, depends_on, 'snapshot');
	end $f$;
	create table orders (id int);
	create table rates (id int);
	create table dws.dws_sales (id int primary key, create_time date, modify_time date, delete_flag bool);
	create table ads.ads_top (like dws.dws_sales including all);
	comment on table dws.dws_sales is 'Sales.';
	comment on table ads.ads_top is 'The best.';
	select etl.register_pipeline('shop'), etl.watch('orders');
	select task('WF_DWS_SALES_I', 'DWS', 'dws.dws_sales', 'insert into dws.dws_sales select id from orders /* not ads.ads_top */', '{public.orders}');
	select task('WF_ADS_TOP_F', 'ADS', 'ads.ads_top', 'insert into ads.ads_top with rates as (table dws.dws_sales) select * from rates', '{WF_DWS_SALES_I}');`

func TestEachRuleHasAFailingExample(t *testing.T) {
	t.Parallel()
	const top = "select task('WF_ADS_TOP_F', 'ADS', 'ads.ads_top', "
	examples := [][2]string{
		{"", ""},
		{"create table dwd.things (id int primary key); comment on table dwd.things is '.'", "layer_prefix dwd.things: a table of the DWD layer starts with dwd_"},
		{`alter table dws.dws_sales add "Total" int`, `lower_case dws.dws_sales: the name "Total"`},
		{"comment on table dws.dws_sales is null", "comment dws.dws_sales"},
		{"alter table dws.dws_sales drop constraint dws_sales_pkey", "key dws.dws_sales"},
		{"select task('WF_DWS_SALES_D', 'DWS', 'dws.dws_sales', 'null')", "one_writer dws.dws_sales: the table is the target of WF_DWS_SALES_D and WF_DWS_SALES_I"},
		{top + "'delete from dws.dws_sales')", "one_writer WF_ADS_TOP_F: the task writes dws.dws_sales"},
		{top + "'null'); select task('WF_DWS_SALES_I', 'DWS', 'dws.dws_sales', 'perform from ads.ads_top', '{WF_ADS_TOP_F}')", "higher_layer WF_DWS_SALES_I"},
		{top + "'perform from dws.dws_sales')", "undeclared_read WF_ADS_TOP_F: the task reads dws.dws_sales, but is not redone when that changes: add WF_DWS_SALES_I"},
		{"create view dws.v as table rates; create function dws.f() returns int return (table dws.v);" + top + "'perform dws.f()')", "undeclared_read WF_ADS_TOP_F: the task reads public.rates"},
		{"create function dws.g() returns setof dws.dws_sales return null::dws.dws_sales;" + top + "'perform dws.g()')", ""},
		{top + "'perform etl.map_code(null, null)')", "undeclared_read WF_ADS_TOP_F: the task reads etl.cfg_code_map"},
		{top + "'perform from rates /* lint: allow undeclared_read public.rates */')", ""},
		{top + "'perform from rates, dws.dws_sales /* lint: allow undeclared_read public.rates */')", "undeclared_read WF_ADS_TOP_F: the task reads dws.dws_sales"},
		{`create table ods.ods_item (like dws.dws_sales including all, source text); comment on table ods.ods_item is '.';
			select task('WF_ODS_ITEM_F', 'ODS', 'ods.ods_item', 'null')`, "source_suffix ods.ods_item"},
		{"alter table ads.ads_top drop delete_flag", "audit_columns ads.ads_top: the table lacks the audit columns delete_flag"},
		{"select etl.drop_task('WF_ADS_TOP_F'), task('TOP', 'ADS', 'ads.ads_top', 'null')", "workflow_name TOP"},
		{`update meta.etl_task_config set params = '{"var_days": 1, "limit": 5}' where layer = 'ADS'`, "parameter_name WF_ADS_TOP_F: the parameter limit"},
	}
	db := pgtest.Engine(t)
	for _, example := range examples {
		db.Exec(clean + example[0])
		found := findings(t, db, true)
		if want := min(len(example[1]), 1); len(found) != want || want == 1 && !strings.HasPrefix(found[0], example[1]) {
			t.Errorf("%s\ngave %q, want %q", example[0], found, example[1])
		}
		db.Exec(`delete from meta.etl_task_config; drop schema public, ods, dwd, dws, ads cascade;
			create schema public; create schema ods; create schema dwd; create schema dws; create schema ads`)
	}

	rules, _ := filepath.Glob("rules/*/*.sql")
	for _, path := range rules {
		rule := strings.TrimSuffix(filepath.Base(path), ".sql")
		if !slices.ContainsFunc(examples, func(e [2]string) bool { return strings.HasPrefix(e[1], rule+" ") }) {
			t.Errorf("the rule %s has no example", rule)
		}
	}
}

func TestAReadHiddenInDynamicSQLIsFoundOnceItHasRun(t *testing.T) {
	t.Parallel()
	db := pgtest.Engine(t)
	db.Exec(clean + "select task('HIDDEN', 'ADS', null, $$execute 'table ' || 'rates'$$), etl.mark_stale('HIDDEN')")
	if found := findings(t, db, false); len(found) > 0 {
		t.Errorf("before the run: %q", found)
	}
	worker, err := queue.Start(t.Context(), db.Pool, queue.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer worker.Stop()
	if _, err := worker.Run(t.Context(), queue.Request{Tasks: []string{"HIDDEN"}}); err != nil {
		t.Fatal(err)
	}
	if found := findings(t, db, false); len(found) != 1 || !strings.Contains(found[0], "HIDDEN: the task reads public.rates") {
		t.Errorf("after the run: %q", found)
	}
}

func TestAModelHasOnlyTrueFindings(t *testing.T) {
	t.Parallel()
	db := pgtest.Engine(t)
	db.Exec(clean + `;
		create function rate_count() returns bigint language sql as 'select count(*) from rates';
		select etl.register_model('mart.top', 'select id, rate_count() from ads.ads_top', description => 'The best.');
		select etl.register_model('dws.dws_top', 'table mart.top', description => 'The same.');
		select etl.register_model('dws.best', 'table ads.ads_top');
		call etl.run_stale('shop')`)
	want := []string{"comment dws.best", "higher_layer DWS_BEST", "layer_prefix dws.best"}
	var got []string
	for _, finding := range findings(t, db, true) {
		subject, _, _ := strings.Cut(finding, ":")
		got = append(got, subject)
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACopyAndAHistoryKeepTheirSourcesNames(t *testing.T) {
	t.Parallel()
	db := pgtest.Engine(t)
	db.Exec(clean + `;
		create table people ("ID" int);
		select etl.register_copy('people', 'stg.people', '{ID}'), etl.register_history('stg.people', 'dwd.people', '{ID}')`)
	if got := findings(t, db, true); len(got) > 0 {
		t.Errorf("got %q", got)
	}
}
