package deploy_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"strata/jobs/engine/queue"
	"strata/sql/deploy"
	"strata/sql/pg/pgtest"
)

var doubledDiscount = shop.with("procedures/discount.sql", discount("0.2"))

func (w warehouse) plan(options deploy.Options, window deploy.Window) deploy.Preview {
	w.t.Helper()
	preview, err := deploy.Plan(w.t.Context(), w.Pool, options, window)
	if err != nil {
		w.t.Fatal(err)
	}
	return preview
}

func TestPreviewDeployAndRollBack(t *testing.T) {
	w := builtShop(t)
	const state = "select (select net from dws.dws_monthly), (select count(*) from etl.stale), dws.discount(10)"

	preview := w.plan(doubledDiscount.options(), deploy.Window{})
	tables, _ := json.Marshal(preview.Tables)
	contains(t, fmt.Sprint(preview.Files, preview.ChangedTasks, preview.FollowingTasks), "[mine/procedures/discount.sql] [DAILY] [MONTHLY]")
	contains(t, string(tables),
		`"table":"dws.dws_daily","added":0,"removed":0,"changed":2,"columns":[{"column":"net","rows":2,"before":"315.0","after":"280.0","change":"-35.0"}]`,
		`"key":"day=2026-03-01","values":[{"column":"net","before":"270.0","after":"240.0"}]`,
		`"table":"dws.dws_monthly","added":0,"removed":0,"changed":1`)
	w.Want(state, "315.0 | 0 | 1.0")

	w.deploy(doubledDiscount.options())
	w.Exec("call etl.run_stale('shop')")
	w.Want(state, "280.0 | 0 | 2.0")

	tables, _ = json.Marshal(w.plan(deploy.Options{Rollback: true}, deploy.Window{Start: "2026-03-02", End: "2026-03-03"}).Tables)
	contains(t, string(tables), `"changed":1,"columns":[{"column":"net","rows":1,"before":"40.0","after":"45.0","change":"5.0"}]`)

	w.deploy(deploy.Options{Rollback: true})
	w.Exec("call etl.run_stale('shop')")
	w.Want(state, "315.0 | 0 | 1.0")

	w.deploy(deploy.Options{Rollback: true})
	w.Want("select count(*), to_regproc('dws.discount') from meta.etl_task_config", "0 | NULL")
	w.refuse(deploy.Options{Rollback: true}, "no earlier release")
}

func TestPreviewLeavesOutOnlyWhatVaries(t *testing.T) {
	w := builtShop(t)
	w.Exec(`alter table dws.dws_daily add kind text default 'new_user', add tag text default 'random',
		add loaded_by text default current_user, add touched_at timestamptz`)
	w.Exec("update dws.dws_daily set loaded_by = 'another'")
	touch := shop.with("procedures/x.sql", `
		create procedure dws.touch(p_site_id bigint, p_from date, p_to date) language sql as $$
			update dws.dws_daily set loaded_by = default, touched_at = now();
			update dws.dws_daily set kind = 'old', tag = 'fixed' where day = '2026-03-01' $$;
		select etl.register_task('TOUCH', 'shop', 'DWS', 'dws.touch', 'dws.dws_daily', '{DAILY}');`)
	table, _ := json.Marshal(w.plan(touch.options(), deploy.Window{}).Tables[0])
	contains(t, string(table), `"added":0,"removed":0,"changed":1`,
		`"values":[{"column":"kind","before":"new_user","after":"old"},{"column":"tag","before":"random","after":"fixed"}]`)
}

func TestPreviewOfAddedAndRemovedRowsAndPendingMigrations(t *testing.T) {
	w := builtShop(t)
	shifted := shop.with("procedures/x.sql", `
		create procedure dws.shift(p_site_id bigint, p_from date, p_to date) language sql as 'update dws.dws_daily set day = day + 10 where orders = 1';
		select etl.register_task('SHIFT', 'shop', 'DWS', 'dws.shift', 'dws.dws_daily', '{DAILY}');`,
		"migrations/00002_more.sql", "-- +goose Up\ncreate table more ();")
	preview := w.plan(shifted.options(), deploy.Window{})
	table := preview.Tables[0]
	contains(t, fmt.Sprint(preview.Migrations, table.Added, table.Removed, table.Changed, table.Columns), "[mine/migrations/00002_more.sql] 1 1 0 [{orders 2 1 1 0}")

	preview = w.plan(shifted.with("procedures/y.sql", "create view v as table more",
		"migrations/00002_more.sql", "-- +goose NO TRANSACTION\n-- +goose Up\ncreate table more ();",
	).options(), deploy.Window{})
	contains(t, fmt.Sprint(preview.Warnings), "migrations are not previewed")
	w.Want("select to_regclass('more')", "NULL")
}

func TestAPreviewHoldsUpOnlyItsOwnWindowAndNotForLong(t *testing.T) {
	w := builtShop(t)
	endless := shop.with("procedures/dws/daily.sql", strings.Replace(shop["procedures/dws/daily.sql"], "end $$", "perform pg_sleep(600); end $$", 1)).options()
	_, err := deploy.Plan(t.Context(), w.Pool, endless, deploy.Window{Limit: 300 * time.Millisecond})
	contains(t, fmt.Sprint(err), "did not finish in 300ms")

	ended := make(chan error)
	go func() {
		_, err := deploy.Plan(t.Context(), w.Pool, endless, deploy.Window{})
		ended <- err
	}()
	const sleeper = " from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()"
	w.Await("select count(*)"+sleeper, "1")
	w.Exec("insert into orders values ('2026-05-01', 10)")
	if result, err := w.worker().Run(t.Context(), queue.Request{Pipeline: "shop"}); err != nil || result.Err() != nil {
		t.Error(err, result.Err())
	}
	w.Want("select net, (select count(*)"+sleeper+") from dws.dws_monthly where month = '2026-05-01'", "9.0 | 1")
	w.Exec("select pg_cancel_backend(pid)" + sleeper)
	<-ended
}

func TestHowFarBackAChangeIsRestated(t *testing.T) {
	w := builtShop(t)
	const stale = "select task_code, window_start::date, window_end::date from etl.stale"
	for i, c := range [][2]string{{"none", ""}, {"2026-03-02", "DAILY | 2026-03-02 | 2026-03-03"}, {"", "DAILY | 2026-03-01 | 2026-03-03"}} {
		options := shop.with("procedures/discount.sql", discount(fmt.Sprint(i))).options()
		options.RestateFrom = c[0]
		w.deploy(options)
		w.Want(stale, c[1])
	}
}

func TestRunsNameTheirVersionAndTheirTables(t *testing.T) {
	w := builtShop(t)
	w.Exec("create table extra (); create view extra_view as table extra")
	w.Exec(`create or replace procedure dws.build_monthly(p_site_id bigint, p_from date, p_to date) language plpgsql
		as $$ begin execute 'table extra' || '_view'; end $$; insert into orders values ('2026-03-03', 1)`)
	if result, err := w.worker().Run(t.Context(), queue.Request{Pipeline: "shop"}); err != nil || result.Err() != nil {
		t.Fatal(err, result.Err())
	}
	w.Want(`select v.is_hot_fix, v.file, v.author is not null from etl.runs as r join etl.versions as v on v.version = r.procedure_version
		where task_code = 'MONTHLY' group by 1, 2, 3 order by min(run_id)`, "f | procedures/dws/monthly.sql | t \n t | NULL | f")
	w.Want("select task_code, access, table_name from etl.lineage where table_name <> 'dws.dws_daily' or access = 'write' order by 1, 2, 3", `
		DAILY   | read  | public.orders
		DAILY   | write | dws.dws_daily
		MONTHLY | read  | public.extra
		MONTHLY | read  | public.extra_view`)

	w.Exec("comment on table dws.dws_daily is 'Days.'; comment on column dws.dws_daily.day is 'When.'; analyze; insert into orders values ('2026-03-04', 1)")
	w.Want(`select layer, task_code, comment, estimated_rows, bytes > 0, refreshed_at > now() - interval '1 hour', is_stale, columns -> 0
		from etl.catalog where table_name = 'dws.dws_daily'`, `DWS | DAILY | Days. | 3 | t | t | t | {"name": "day", "type": "date", "comment": "When."}`)
}

func TestProductionTakesOnlyWhatTestHasRun(t *testing.T) {
	production := builtShop(t)
	test := warehouse{pgtest.Engine(t), t}
	production.Exec("select etl.set_environment('prd')")
	options := doubledDiscount.options()
	production.refuse(options, "labelled PRD", "--tested-on")

	options.TestedOn = test.Pool
	production.refuse(options, "is not labelled TEST")
	test.Exec("select etl.set_environment('TEST')")
	test.deploy(shop.options())
	test.Exec("insert into orders values ('2026-03-01', 1); call etl.run_stale('shop')")
	production.refuse(options, "has other procedures")
	test.deploy(doubledDiscount.options())
	production.refuse(options, "has not run DAILY with this code")
	test.Exec(discount("0.9") + "call etl.run_stale('shop')")
	production.refuse(options, "has hot fixes to dws.discount")

	repair := doubledDiscount.options()
	repair.OverwriteDrift = true
	test.deploy(repair)
	production.refuse(options, "has not run DAILY with this code")
	test.Exec("call etl.run_stale('shop')")
	production.deploy(options)
	production.Want("select dws.discount(10)", "2.0")
	production.deploy(deploy.Options{Rollback: true})
	production.Want("select dws.discount(10)", "1.0")
}
