package deploy_test

import (
	"slices"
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
