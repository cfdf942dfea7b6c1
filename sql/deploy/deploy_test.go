package deploy_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"strata/sql/deploy"
	"strata/sql/pg/pgtest"
)

func TestFourDeploysAtOnceInstallOnce(t *testing.T) {
	t.Parallel()
	db := pgtest.Empty(t)
	var deploys sync.WaitGroup
	var changed atomic.Int32
	for range 4 {
		deploys.Go(func() {
			if result, err := deploy.Run(t.Context(), db.Pool, deploy.Options{}); err != nil {
				t.Error(err)
			} else if result.Changed {
				changed.Add(1)
			}
		})
	}
	deploys.Wait()
	if changed.Load() != 1 {
		t.Errorf("%d deploys changed the database, want 1", changed.Load())
	}
	db.Want("select count(*) from etl.releases", "1")
}

func TestReinstallingTheShippedFilesChangesNothing(t *testing.T) {
	t.Parallel()
	w := warehouse{pgtest.New(t), t}
	w.Exec("select etl.add_site(7, name) from meta.etl_pipeline where has_sites; delete from meta.etl_mark")
	w.Exec("insert into meta.etl_cursor (task_code, site_id, covered, updated_at) " +
		"select task_code, site_id, '{[2026-03-01,2026-03-09)}', now() from meta.etl_task_config join etl.sites using (pipeline)")
	result := w.deploy(files{"procedures/a.sql": "create view mine as select 1"}.options())
	if got := fmt.Sprint(len(result.Routines), result.ChangedTasks, result.DroppedTasks, result.Warnings); got != "1 [] [] []" {
		t.Errorf("got %+v", result)
	}
	w.Want("select task_code from meta.etl_mark", "")
}

func TestADeployWithNothingToDoTakesNoLock(t *testing.T) {
	w := builtShop(t)
	w.holding("lock table meta.etl_gate in access share mode")
	if w.deploy(shop.options()).Changed || w.deploy(deploy.Options{Pipelines: []string{deploy.NoPipelines}}).Changed {
		t.Error("a repeated deploy changed something")
	}
	options := shop.with("procedures/discount.sql", discount("0.2")).options()
	options.Wait = time.Millisecond
	w.refuse(options, "gave up", "--wait")
}

// holding runs a statement in a transaction that stays open until release is called or the test ends.
func (w warehouse) holding(sql string) (release func()) {
	w.t.Helper()
	tx, err := w.Pool.Begin(w.t.Context())
	if err == nil {
		_, err = tx.Exec(w.t.Context(), sql)
	}
	if err != nil {
		w.t.Fatal(err)
	}
	release = func() { _ = tx.Rollback(w.t.Context()) }
	w.t.Cleanup(release)
	return release
}

func TestErrorsNameFileAndLineAndChangeNothing(t *testing.T) {
	w := builtShop(t)
	changed := shop.with("procedures/discount.sql", discount("0.5"))
	for _, c := range []struct{ path, text, want string }{
		{"procedures/x.sql", "-- 台球\ncreate function f() returns int language plpgsql as $$\nbegin\n  -- 助教台费\n  retrun 1;\nend $$;", "x.sql:5: syntax error"},
		{"procedures/x.sql", "select 1;\n\ncreate view v as\nselect day,\n  colour from orders;", `x.sql:5: column "colour" does not exist`},
		{"procedures/x.sql", "select 1;\nselect 1 / 0;", "x.sql:2: division by zero"},
		{"procedures/x.sql", "select 1;\n COMMIT ;", "x.sql:2: all procedures are installed in one transaction"},
		{"procedures/x.sql", "\ncreate table once (a int);", "x.sql:2: every deploy runs this file again"},
		{"procedures/x.sql", "\n" + discount("1"), "x.sql:2: dws.discount(numeric) is also defined in procedures/discount.sql"},
		{"procedures/x.sql", "\n\nselect etl.register_task('X', 'shop', 'DWS', 'dws.nothing');", "x.sql:3: the task X"},
		{"procedures/x.sql", "\nselect etl.register_task(\n  code => 'EXTRA', pipeline => 'shop', layer => 'DWS', procedure => 'dws.build_daily', depends_on => '{DAYLY}');", "x.sql:2: "},
		{"migrations/00002_x.sql", "-- +goose Up\ncreate table a (b int);\n\n-- Why.\ncreate table c (\n  -- How.\n  d intger\n);", `00002_x.sql:7: type "intger" does not exist`},
		{"migrations/00002_x.sql", "-- +goose Up\nselect 1;\ncreate table orders ();", `00002_x.sql:3: relation "orders" already exists`},
		{"migrations/00002_x.sql", "-- +goose Up\ndo $$ begin\nperform 1;\nend $$;", "-- +goose StatementBegin"},
		{"migrations/00002_x.sql", "create table a (b int);", `00002_x.sql:1: a migration starts with the line "-- +goose Up"`},
		{"migrations/more.sql", "-- +goose Up", "more.sql: a migration's name starts with its number"},
		{"migrations/1_x.sql", "-- +goose Up", "1_x.sql has the number of 00001_tables.sql"},
	} {
		w.refuse(changed.with(c.path, c.text).options(), "mine/"+c.path, c.want)
	}
	w.Want("select to_regclass('a'), count(*) from etl.stale", "NULL | 0")
}

func TestFilesNeedNoOrderAndAreNotTemplates(t *testing.T) {
	w := engine(t)
	views := files{
		"procedures/a.sql": "create or replace view dws.a as select * from dws.b",
		"procedures/b.sql": `create or replace view dws.b as select '{{1}}'::int[] as grid, $x$;$$ \u0024'$x$ as mark, "Odd (one)"()`,
		"procedures/c.sql": `create or replace function "Odd (one)"() returns int begin atomic select case when true then 1 end; end;`,
	}
	w.deploy(views.options())
	w.Want("table dws.a", `{{1}} | ;$$ \u0024' | 1`)
	w.refuse(views.with("procedures/c.sql", "").options(), `mine/procedures/b.sql:1: function Odd (one)() does not exist`)
}

func TestDeclarationsNeedNoOrder(t *testing.T) {
	w := engine(t)
	late := shop.with("procedures/pipeline.sql", "", "procedures/z/pipeline.sql", shop["procedures/pipeline.sql"],
		"procedures/a.sql", "select etl.schedule('nightly', '0 3 * * *', tasks => '{MONTHLY}')")
	w.refuse(late.with("procedures/a.sql", "", "procedures/z/pipeline.sql", "select etl.register_pipeline('shop', 'Mars/Base')").options(), "z/pipeline.sql:1: ")
	w.deploy(late.options())
	w.Want("select pipeline, tasks from etl.schedules", "shop | {MONTHLY}")
}

func TestAnEditedMigrationIsReported(t *testing.T) {
	w := builtShop(t)
	result := w.deploy(shop.with("migrations/00001_tables.sql", "-- +goose Up\ncreate table other ();").options())
	contains(t, strings.Join(result.Warnings, "\n"), "mine/migrations/00001_tables.sql changed after it was applied")
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	w := engine(t)
	w.Exec("update meta.etl_release set program = 'other'")
	contains(t, fmt.Sprint(deploy.Ensure(t.Context(), w.Pool, nil)), "run strata deploy")
	for _, upgrade := range [][2]string{
		{"update meta.etl_release set program = '9999.0.0+abc'", "update meta.etl_release set program = '0.0.9+abc'"},
		{"insert into meta.goose_engine (version_id, is_applied) values (9999, true)", "delete from meta.goose_engine where version_id = 9999"},
		{"insert into river.river_migration (line, version) values ('main', 9999)", "delete from river.river_migration where version = 9999"},
	} {
		w.Exec(upgrade[0])
		w.refuse(deploy.Options{}, "newer than this strata", "9999")
		if err := deploy.Ensure(t.Context(), w.Pool, nil); !errors.Is(err, deploy.ErrNewerDatabase) {
			t.Errorf("Ensure: %v", err)
		}
		w.Exec(upgrade[1])
	}
	w.deploy(deploy.Options{Pipelines: []string{deploy.NoPipelines}})
	if err := deploy.Ensure(t.Context(), w.Pool, nil); err != nil {
		t.Error(err)
	}
}

func TestAFirstDeployTakesNothingOver(t *testing.T) {
	t.Parallel()
	db := pgtest.Empty(t)
	for _, c := range []struct{ create, want, drop string }{
		{"create schema river; create table river.river_migration (version int)", "strata did not create", "drop schema river cascade"},
		{"create schema meta; create table meta.etl_run (mine int)", `"etl_run" already exists`, "drop table meta.etl_run"},
		{"create schema etl; create view etl.releases as select 1", "releases.sql:1: ", "drop view etl.releases"},
		{"create function etl.mark_unchanged() returns void language sql as ''", "etl.mark_unchanged() exists, and strata did not create it", "drop function etl.mark_unchanged"},
	} {
		db.Exec(c.create)
		_, err := deploy.Run(t.Context(), db.Pool, deploy.Options{Pipelines: []string{deploy.NoPipelines}})
		contains(t, fmt.Sprint(err), c.want)
		db.Exec(c.drop)
	}
	if err := deploy.Ensure(t.Context(), db.Pool, nil); err != nil {
		t.Error(err)
	}
}

// Each window calls dws.mark twice, and waits in between for a lock that the test holds.
func TestDeployingDuringABackfill(t *testing.T) {
	w := engine(t)
	mark := "create or replace function dws.mark() returns int language plpgsql as 'begin return %d; end'"
	first := shop.with("procedures/mark.sql", fmt.Sprintf(mark, 1), "procedures/dws/daily.sql", `
		create or replace procedure dws.build_daily(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
		begin
		  delete from dws.dws_daily where day = p_from;
		  insert into dws.dws_daily values (p_from, dws.mark());
		  perform pg_advisory_xact_lock_shared(42);
		  update dws.dws_daily set net = dws.mark() where day = p_from;
		  insert into seen select orders, net from dws.dws_daily where day = p_from;
		end $$;
		select etl.register_task('DAILY', 'shop', 'DWS', 'dws.build_daily', 'dws.dws_daily', '{public.orders}', window_days => 1);`)
	w.deploy(first.options())
	w.Exec("create table seen (before int, after int); insert into orders select date '2026-03-01' + n, 1 from generate_series(0, 29) as n")
	release := w.holding("select pg_advisory_xact_lock(42)")
	w.worker()
	w.Exec("select etl.enqueue('shop')")
	const waiting = "select count(*) > 0 from pg_locks where not granted and database = (select oid from pg_database where datname = current_database()) and "
	w.Await(waiting+"locktype = 'advisory'", "t")

	deployed := make(chan error)
	go func() {
		_, err := deploy.Run(t.Context(), w.Pool, first.with("procedures/mark.sql", fmt.Sprintf(mark, 2)).options())
		deployed <- err
	}()
	w.Await(waiting+"relation = 'meta.etl_gate'::regclass and mode = 'AccessExclusiveLock'", "t")
	release()
	if err := <-deployed; err != nil {
		t.Fatal(err)
	}
	w.Await("select status from etl.requests", "succeeded")
	w.Want("select distinct before, after from seen order by 1", "1 | 1 \n 2 | 2")
	w.Want("select count(*) from dws.dws_daily", "30")

	w.Exec("select etl.enqueue('shop')")
	w.Await("select distinct status from etl.requests", "succeeded")
	w.Want("select net from dws.dws_monthly", "60")
}
