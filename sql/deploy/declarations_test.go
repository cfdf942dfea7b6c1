package deploy_test

import (
	"slices"
	"strings"
	"testing"
)

func TestADeployKnowsWhatAFileDeclaresByItsCalls(t *testing.T) {
	w := engine(t)
	const declared = `select (select string_agg(task_code, ',' order by task_code) from meta.etl_task_config),
		(select count(*) from meta.etl_check), (select count(*) from etl.schedules)`
	computed := func(numbers string) files {
		return shop.with("procedures/more/computed.sql", `
			select etl.register_task('EMPTY_' || n, 'shop', 'DWS', 'etl.no_transform', depends_on => '{DAILY}'),
				etl.register_check('check_' || n, 'DAILY', 'row_count', blocking => false),
				etl.schedule('every_' || n, every => n * interval '1 hour', pipeline => 'shop')
			from unnest(array[`+numbers+`]) as n`)
	}
	w.deploy(computed("1, 2").options())
	w.Exec("select etl.register_task('BY_HAND', 'shop', 'DWS', 'etl.no_transform')")
	w.Want(declared, "BY_HAND,DAILY,EMPTY_1,EMPTY_2,MONTHLY | 2 | 2")

	if dropped := w.deploy(computed("1").options()).DroppedTasks; !slices.Equal(dropped, []string{"EMPTY_2"}) {
		t.Errorf("dropped %v", dropped)
	}
	w.Want(declared, "BY_HAND,DAILY,EMPTY_1,MONTHLY | 1 | 1")

	w.deploy(shop.with("procedures/more/computed.sql", "/* select etl.register_task('EMPTY_1', 'shop', 'DWS', 'etl.no_transform'); */").options())
	w.Want(declared, "BY_HAND,DAILY,MONTHLY | 0 | 0")
}

func TestATaskIsRenamedUnderThoseThatNameItsTable(t *testing.T) {
	w := engine(t)
	named := func(code string) files {
		return shop.with("procedures/more/tasks.sql", `
			select etl.register_task('`+code+`', 'shop', 'DWS', 'etl.no_transform', 'dws.extra', '{DAILY}');
			select etl.register_task('READER', 'shop', 'DWS', 'etl.no_transform', depends_on => '{dws.extra}')`,
			"migrations/00002_extra.sql", "-- +goose Up\ncreate table dws.extra (day date);")
	}
	w.deploy(named("OLD").options())
	w.deploy(named("NEW").options())
	w.Want("select producer from meta.etl_dependency where task_code = 'READER'", "NEW")
}

func TestARenamedTaskRedoesWhatWasWaitingForTheOldOne(t *testing.T) {
	w := builtShop(t)
	renamed := func(pairs ...string) files {
		rename := strings.NewReplacer(pairs...).Replace
		return shop.with("procedures/dws/daily.sql", rename(shop["procedures/dws/daily.sql"]),
			"procedures/dws/monthly.sql", rename(shop["procedures/dws/monthly.sql"]))
	}
	w.Exec("delete from orders where day = '2026-03-02'")
	w.deploy(renamed("DAILY", "BY_DAY").options())
	w.Exec("call etl.run_stale('shop')")
	w.Want("select count(*), (select net from dws.dws_monthly) from dws.dws_daily", "1 | 270.0")

	w.Exec("update orders set day = '2026-03-09'")
	w.deploy(renamed("DAILY", "DAYS", "dws_daily", "dws_days").
		with("migrations/00002_days.sql", "-- +goose Up\nalter table dws.dws_daily rename to dws_days;").options())
	w.Exec("call etl.run_stale('shop')")
	w.Want("select day::text, (select net from dws.dws_monthly) from dws.dws_days", "2026-03-09 | 270.0")
}
