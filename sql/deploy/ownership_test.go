package deploy_test

import (
	"fmt"
	"strings"
	"testing"

	"strata/sql/deploy"
)

func TestWhatLeavesTheFilesIsDroppedWithoutCascade(t *testing.T) {
	w := builtShop(t)
	more := shop.with(
		"procedures/a.sql", "create or replace function dws.one() returns int return 1",
		"procedures/b.sql", "create or replace view dws.inner_view as select dws.one()",
		"procedures/c.sql", "create or replace view dws.outer_view as table dws.inner_view",
		"procedures/d.sql", "create or replace function dws.two() returns int return 2")
	w.deploy(more.options())
	w.Exec("create view mine as select dws.two(); create table defaults (n int default dws.two())")

	result := w.deploy(shop.with("procedures/dws/monthly.sql", "").options())
	w.Want("select to_regproc('dws.one'), to_regclass('dws.inner_view'), to_regclass('dws.outer_view'), (table mine)", "NULL | NULL | NULL | 2")
	w.Want("select task_code from meta.etl_task_config", "DAILY")
	w.Want("select count(*) from dws.dws_monthly", "1")
	contains(t, fmt.Sprint(result.DroppedTasks, result.Warnings), "[MONTHLY]", "dws.two() is in no file, but stays")

	w.Exec("drop view mine; drop table defaults")
	w.deploy(shop.options())
	w.Want("select to_regproc('dws.two')", "NULL")
}

func TestAUsersObjectIsNeverTakenOver(t *testing.T) {
	w := engine(t)
	w.Exec("create function dws.f(a int) returns int return 1; create view dws.v as select 1 as a")
	w.refuse(files{"procedures/f.sql": "create or replace function dws.f(a int) returns int return 2"}.options(), "f.sql:1: dws.f(integer) exists, and strata did not create it")
	w.refuse(files{"procedures/v.sql": "create or replace view dws.v as select 2 as a"}.options(), "v.sql:1: dws.v exists")

	w.deploy(files{"procedures/f.sql": "create or replace function dws.f(a text) returns int return 3"}.options())
	w.deploy(files{}.options())
	w.Want("select dws.f(0), a, to_regprocedure('dws.f(text)') from dws.v", "1 | 1 | NULL")
}

func TestChangesThatNeedADropKeepGrantsAndViews(t *testing.T) {
	w := engine(t)
	first := files{
		"procedures/a.sql": "create or replace view dws.top as select a from dws.wide",
		"procedures/f.sql": "create or replace function dws.f(a int) returns int return a",
		"procedures/g.sql": "create or replace function dws.g() returns int return 1",
		"procedures/v.sql": "create or replace view dws.wide as select 1 as a, 2 as b, 3 as c",
		"procedures/z.sql": "select dws.f(1)",
	}
	w.deploy(first.options())
	w.Exec(`grant select on dws.top to pg_monitor; grant select (a, b) on dws.wide to pg_monitor;
		revoke execute on function dws.f, dws.g from public; grant execute on function dws.f to pg_monitor;
		create view mine as select c from dws.wide`)

	second := first.with(
		"procedures/f.sql", "create or replace function dws.f(a int, b int default 1) returns int return a + b",
		"procedures/g.sql", "create or replace function dws.g() returns text return 'one'",
		"procedures/v.sql", "create or replace view dws.wide as select 5 as a, 3 as c")
	w.refuse(second.options(), "v.sql:1: dws.wide must be dropped", "mine depends on")

	w.Exec("drop view mine; create view mine as select 1")
	w.deploy(second.options())
	w.Want("select dws.f(1), dws.g(), a from dws.top", "2 | one | 5")
	w.Want(`select has_table_privilege('pg_monitor', 'dws.top', 'select'),
		has_column_privilege('pg_monitor', 'dws.wide', 'a', 'select'), has_column_privilege('pg_monitor', 'dws.wide', 'c', 'select'),
		has_function_privilege('pg_monitor', 'dws.f(int, int)', 'execute'), has_function_privilege('public', 'dws.f(int, int)', 'execute'),
		has_function_privilege('public', 'dws.g()', 'execute')`, "t | t | f | t | f | f")
}

func TestAnOverrideSurvivesUpgradesUntilItIsRemoved(t *testing.T) {
	w := engine(t)
	release := func(rate string) deploy.Source {
		return shop.with("procedures/discount.sql", discount(rate), "procedures/v.sql", "create or replace view dws.v as select 1 as a").source("shop")
	}
	w.deploy(deploy.WithShipped(deploy.Options{}, release("0.1")))
	override := files{"procedures/any.sql": discount("0.5") + "create or replace view dws.v as select 1 as a, 2 as b"}
	result := w.deploy(deploy.WithShipped(override.options(), release("0.1")))
	contains(t, fmt.Sprint(result.Routines, result.ChangedTasks), "dws.discount(numeric) changed mine/ mine/procedures/any.sql shop", "[DAILY]")
	w.Exec("create view mine as select b from dws.v")

	result = w.deploy(deploy.WithShipped(deploy.Options{}, release("0.2")))
	w.Want("select dws.discount(10), b from mine", "5.0 | 2")
	if !result.Changed || len(result.Routines)+len(result.ChangedTasks) > 0 {
		t.Errorf("the upgrade gave %+v", result)
	}

	w.Exec("drop view mine")
	w.deploy(deploy.WithShipped(files{}.options(), release("0.2")))
	w.Want("select dws.discount(10), * from dws.v", "2.0 | 1")
}

func TestOfTwoFoldersTheLastDeployedWins(t *testing.T) {
	w := engine(t)
	for _, step := range [][2]string{{"a/", "1"}, {"b/", "2"}, {"a/", "1"}, {"b/", "2"}} {
		w.deploy(deploy.Options{Folders: []deploy.Source{files{"procedures/d.sql": discount(step[1])}.source(step[0])}})
		w.Want("select dws.discount(1)", step[1])
	}
	w.deploy(deploy.Options{})
	w.Want("select count(*) from meta.etl_pipeline", "0")

	stranger := files{"procedures/other.sql": "select 1"}.source("a/")
	stranger.Folder = "/elsewhere/a"
	w.refuse(deploy.Options{Folders: []deploy.Source{stranger}}, "rename the folder")
}

func TestAHotFixIsNeverSilentlyOverwritten(t *testing.T) {
	w := builtShop(t)
	const drift = "select routine, source like '%0.3%' from etl.versions where drift"
	w.Exec(discount("0.3"))
	w.Want(drift, "dws.discount(numeric) | t")

	for _, options := range []deploy.Options{shop.options(), shop.options(), shop.with("procedures/x.sql", "select 1").options(), {Rollback: true}} {
		contains(t, strings.Join(w.deploy(options).Warnings, "\n"), "dws.discount(numeric) has drifted")
		w.Want(drift, "dws.discount(numeric) | t")
	}
	w.Want("select dws.discount(10), task_code from etl.stale", "3.0 | DAILY")

	changed := shop.with("procedures/discount.sql", discount("0.2")).options()
	w.refuse(changed, "has drifted", "would replace it", "--overwrite-drift")
	w.refuse(shop.with("procedures/discount.sql", "").options(), "would drop it")
	changed.OverwriteDrift = true
	contains(t, strings.Join(w.deploy(changed).Warnings, "\n"), "is overwritten")
	w.Want("select substring(source from '0\\.\\d'), is_current, is_hot_fix, drift from etl.versions where routine like 'dws.discount%' order by deployed_at", `
		0.1 | f | f | f
		0.3 | f | t | f
		0.2 | t | f | f`)

	w.Exec(discount("0.4") + "drop procedure dws.build_monthly")
	if result := w.deploy(shop.with("procedures/discount.sql", discount("0.4")).options()); len(result.Warnings) > 0 {
		t.Errorf("a hot fix that its file adopted gave %q", result.Warnings)
	}
	w.Want(drift, "")
	w.Exec("call etl.run_stale('shop')")
	w.Want("select net from dws.dws_monthly", "210.0")
}

func TestDeclarationsLeaveWithTheirFiles(t *testing.T) {
	w := builtShop(t)
	const declared = "select task_code from meta.etl_task_config union all select check_name from meta.etl_check union all select name from etl.schedules order by 1"
	w.Exec("select etl.register_check('by hand', 'DAILY', 'row_count'), etl.register_task('BY_HAND', 'shop', 'DWS', 'dws.build_daily')")
	w.deploy(shop.with("procedures/more/x.sql", `
		select etl.register_task(pipeline => 'shop', layer => 'DWS', code => 'again', procedure => 'dws.build_daily', depends_on => '{BY_HAND}');
		select etl.register_check('it''s full', 'DAILY', 'row_count'), etl.register_check(task => 'DAILY', name => 'one', kind => 'row_count'),
			etl.register_check(task => 'DAILY', name => 'two', kind => 'row_count');
		select etl.schedule('nightly', '0 3 * * *', pipeline => 'shop');`).options())
	w.Want(declared, "AGAIN \n BY_HAND \n DAILY \n MONTHLY \n by hand \n it's full \n nightly \n one \n two")
	w.deploy(deploy.Options{Rollback: true})
	w.Want(declared, "BY_HAND \n DAILY \n MONTHLY \n by hand")
}

func TestAViewsHotFixIsKeptAndAdopted(t *testing.T) {
	w := engine(t)
	view := func(n int) string {
		return fmt.Sprintf("create or replace view dws.v as select 1 as n union all select %d", n)
	}
	w.deploy(files{"procedures/v.sql": view(2)}.options())
	w.Exec(view(3))
	w.deploy(files{"procedures/v.sql": view(2), "procedures/x.sql": "select 1"}.options())
	w.Want("select sum(n), (select count(*) from etl.versions where drift) from dws.v", "4 | 1")
	w.Exec(view(4))
	w.deploy(files{"procedures/v.sql": view(4)}.options())
	w.Want("select sum(n), (select count(*) from etl.versions where drift) from dws.v", "5 | 0")
}

func TestAFolderLeavesTheEngineInPlaceButSeesWhatItsMigrationChanges(t *testing.T) {
	w := engine(t)
	w.Exec("create table installed as select xmin::text as version from pg_proc where oid = 'meta.plan'::regproc")

	result := w.deploy(files{
		"migrations/00001_tune.sql": "-- +goose Up\nalter function meta.task set work_mem = '5MB';",
	}.options())
	w.Want("select xmin::text = (table installed) from pg_proc where oid = 'meta.plan'::regproc", "t")
	contains(t, fmt.Sprint(result.Warnings), "meta.task(text) has drifted")
}
