package queue_test

import (
	"testing"

	"strata/jobs/engine/queue"
)

func TestWorkFollowsChange(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.wantRuns(s.run(""), `
		DAILY   | 2026-01-25..2026-02-04 | SUCC
		DAILY   | 2026-02-04..2026-02-05 | SUCC
		MONTHLY | 2026-01-01..2026-02-01 | SUCC
		MONTHLY | 2026-02-01..2026-03-01 | SUCC
		TOTAL   | ..                     | SUCC`)
	s.Want("table shop.total", "1 | 11")
	s.Want("select loaded_count from etl.runs where task_code = 'DAILY' order by window_start", "10\n1")

	s.Exec("update shop.sale set amount = amount")
	s.Want("table etl.stale", "")
	s.wantRuns(s.run(""), "")

	s.Exec("update shop.sale set amount = 100, sold_at = '2026-01-10 07:59:59+08' where sale_id = 2")
	s.Want("select task_code, window_start at time zone 'Asia/Shanghai' from etl.stale order by 2", `
		DAILY | 2026-01-09 08:00:00
		DAILY | 2026-01-27 08:00:00`)
	s.wantRuns(s.run(""), `
		DAILY   | 2026-01-09..2026-01-10 | SUCC
		DAILY   | 2026-01-27..2026-01-28 | SUCC
		MONTHLY | 2026-01-01..2026-02-01 | SUCC
		TOTAL   | ..                     | SUCC`)
	s.Want("table shop.total", "1 | 110")

	s.Exec("truncate shop.sale")
	s.run("")
	s.Want("select count(*) from shop.monthly", "0")
}

func TestAWindowIsRecomputedInTheSitesCalendarWhateverTheConnections(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.run("")
	for _, window := range []string{
		"window_start => '2026-01-26', window_end => '2026-01-28'",
		"window_start => date '2026-01-26', window_end => date '2026-01-28'",
		"window_start => '2026-01-26 08:00', window_end => '2026-01-27 08:01'",
		"window_start => timestamptz '2026-01-26 00:00Z', window_end => timestamptz '2026-01-28 00:00Z'",
	} {
		s.Exec("set local timezone = 'America/Los_Angeles'; set local datestyle = 'German'; select etl.enqueue(site_id => 1, tasks => '{daily}', " + window + ")")
		request := s.Rows("select max(request_id) from etl.requests")
		s.await(request, "succeeded")
		s.wantRuns(request, "DAILY | 2026-01-26..2026-01-28 | SUCC")
	}
}

func TestTasksLeftOutStayStaleAndAreNamed(t *testing.T) {
	s := newShop(t)
	result, err := s.worker(queue.Config{}).Run(t.Context(), queue.Request{Tasks: []string{"TOTAL"}})
	if err != nil || len(result.StaleDependencies) != 1 || result.StaleDependencies[0] != "DAILY" {
		t.Fatalf("got %+v, %v; want DAILY named as stale", result, err)
	}
	s.run("flow => 'ods_dwd'")
	s.Want("select task_code from etl.stale order by 1", "MONTHLY\nTOTAL") // A snapshot is due once anything has run.

	s.Exec("update meta.etl_task_config set enabled = false where task_code = 'TOTAL'")
	s.run("")
	s.wantRuns(s.run("site_id => 1, tasks => '{TOTAL}'"), "TOTAL | .. | SKIP")
	s.Want("select task_code from etl.stale", "TOTAL")
}

func TestRolledBackEnqueueLeavesNothing(t *testing.T) {
	s := newShop(t)
	s.Exec("begin; select etl.enqueue(); rollback")
	s.Want("select (select count(*) from etl.requests), (select count(*) from etl.runs), (select count(*) from river.river_job)", "0 | 0 | 0")
}

func TestOpenTransactionsHoldNoWorkUpAndLoseNoChange(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	tx, err := s.Pool.Begin(t.Context())
	if err == nil {
		_, err = tx.Exec(t.Context(), "insert into shop.sale values (1, 99, '2026-01-26 12:00+08', 50); select etl.enqueue()")
	}
	if err != nil {
		t.Fatal(err)
	}
	s.run("")
	s.Want("table shop.total", "1 | 11")
	if err := tx.Commit(t.Context()); err != nil {
		t.Fatal(err)
	}
	s.Exec("call etl.wait(1)")
	s.Want("table shop.total", "1 | 61")
}

func TestChangeDuringARunIsRunAgainAfterIt(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{Concurrency: 4})
	release := s.block("2026-01-26")
	first := s.enqueue("")
	s.awaitBlocked("1")
	s.Exec("update shop.sale set amount = 5 where sale_id = 1")
	second := s.enqueue("")
	s.Await("select days, status from shop.runs where request_id = "+second, "2026-01-26..2026-01-27 | QUEUED")
	s.Want("select status from etl.requests order by request_id", "running\nqueued")
	release()
	s.await(first, "succeeded")
	s.await(second, "succeeded")
	s.Want("table shop.total", "1 | 15")
}

func TestIndependentWindowsRunAtOnceUpToTheLimit(t *testing.T) {
	s := newShop(t)
	s.Exec(`insert into shop.sale select 2, sale_id, sold_at, 2 from shop.sale;
		insert into shop.trap values ('2026-02-04', 'wait');
		update meta.etl_setting set value = 3 where name = 'max_running_windows'`)
	s.worker(queue.Config{Concurrency: 2})
	s.worker(queue.Config{Concurrency: 2})
	release := s.block("2026-01-26")
	request := s.enqueue("")
	s.awaitBlocked("3")
	s.Await("select count(*) from river.river_job where kind = 'window' and state = 'running'", "4")
	s.Want("select status, count(*) from etl.runs group by 1 order by 1", "QUEUED | 1\nRUNNING | 3")
	release()
	s.await(request, "succeeded")
	s.Want("select * from shop.total order by 1", "1 | 11\n2 | 22")
	s.Want("select max(attempts) from etl.runs", "1")
}

func TestOverriddenParamLastsOneRequest(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.run("site_id => 1")
	s.run(`site_id => 1, params => '{"factor": 3}'`)
	s.Want("table shop.total", "1 | 33")
	s.run("site_id => 1")
	s.Want("table shop.total", "1 | 11")
	s.Want("table etl.stale", "")

	s.Exec(`select etl.register_task('TOTAL', 'shop', 'ADS', 'shop.build_total', 'shop.total', '{MONTHLY}', grain => 'snapshot', params => '{"factor": 2}')`)
	s.run("site_id => 1")
	s.Want("table shop.total", "1 | 22")
}

func TestRebuildAndANewDayStartRedoEverything(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.run("")
	s.Exec("update shop.daily set amount = 9; insert into shop.daily values (1, '2020-01-01', 7), (2, '2020-01-01', 8)")
	s.await(s.Rows("select etl.rebuild(site_id => 1)"), "succeeded")
	s.Want("select site_id, count(*), sum(amount) from shop.daily group by 1 order by 1", "1 | 11 | 11\n2 | 1 | 8")

	s.Exec("select etl.add_site(1, 'shop', day_start => '13:00')")
	s.run("site_id => 1")
	s.Want("select min(day), max(day) from shop.daily where site_id = 1", "2026-01-24 | 2026-02-03")
	s.Want("select month, amount from shop.monthly order by 1", "2026-01-01 | 8\n2026-02-01 | 3")
}

func TestADeployKeepsWhatWasChangedByHand(t *testing.T) {
	s := newShop(t)
	const deploy = `set local strata.deploying = on;
		select etl.register_pipeline('shop', 'Asia/Shanghai', '08:00');
		select etl.register_task('DAILY', 'shop', 'DWD', 'shop.build_daily', 'shop.daily', '{shop.sale}', window_days => `
	s.Exec(deploy + "10)")
	s.Exec("select etl.register_pipeline('shop', 'Asia/Shanghai', '06:00'); update meta.etl_task_config set time_limit = '2 hours'")
	s.Exec(deploy + "5)")
	s.Want("select distinct day_start from etl.sites", "06:00:00")
	s.Want("select time_limit, window_days from meta.etl_task_config where task_code = 'DAILY'", "02:00:00 | 5")
}

const noteSQL = `
	create table shop.note (n serial, p_from text, p_to text);
	create procedure shop.note_days(p_site_id bigint, p_from date, p_to date) language sql as $$
		insert into shop.note (p_from, p_to) values (p_from, p_to) $$;
	create procedure shop.note_hours(p_site_id bigint, p_from timestamptz, p_to timestamptz) language sql as $$
		insert into shop.note (p_from, p_to) values (p_from, p_to) $$;
	create function shop.day_before(p_site_id bigint, p_from date, p_to date, p_keys text[]) returns setof date language sql as $$
		select p_from - 1 $$;`

func TestAChangeReachesEachGrain(t *testing.T) {
	for name, c := range map[string]struct{ declaration, want string }{
		"week":     {`'shop.note_days', null, '{DAILY}', grain => 'week'`, "2026-01-26 | 2026-02-02"},
		"hour":     {`'shop.note_hours', null, '{shop.sale}', grain => 'hour'`, "2026-01-28 12:00:00+08 | 2026-01-28 13:00:00+08"},
		"rolling":  {`'shop.note_days', null, '{DAILY}', reach => '{"DAILY": 2}'`, "2026-01-28 | 2026-01-31"},
		"function": {`'shop.note_days', null, '{DAILY}', reach => '{"DAILY": "shop.day_before"}'`, "2026-01-27 | 2026-01-28"},
		"sequential": {`'shop.note_days', null, '{DAILY}', sequential => true, window_days => 3`,
			"2026-01-28 | 2026-01-31\n2026-01-31 | 2026-02-03\n2026-02-03 | 2026-02-05"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.worker(queue.Config{})
			s.run("")
			s.Exec(noteSQL + "select etl.register_task('NOTE', 'shop', 'DWS', " + c.declaration + ")")
			s.Want("select distinct task_code from etl.stale", "NOTE")
			s.run("")
			s.Exec("truncate shop.note; update shop.sale set amount = 2 where sale_id = 3")
			s.run("")
			s.Want("select p_from, p_to from shop.note order by n", c.want)
		})
	}
}

func TestNewDaysReachADailyTaskThroughASnapshot(t *testing.T) {
	s := newShop(t)
	s.Exec(noteSQL + `select etl.register_task('NOTE', 'shop', 'ADS', 'shop.note_days', null, '{TOTAL}', window_days => 99);
		call etl.run_stale();
		insert into shop.sale values (1, 99, '2026-04-09 12:00+08', 1);
		call etl.run_stale()`)
	s.Want("select p_from, p_to from shop.note order by n", `
		2026-01-01 | 2026-03-01
		2026-04-01 | 2026-05-01
		2026-01-01 | 2026-03-01`)
}

func TestARuleMarksOnlyDaysThatWereBuilt(t *testing.T) {
	s := newShop(t)
	s.Exec(`create table shop.rule (site_id bigint, effective_from date, effective_to date);
		select etl.watch('shop.rule', 'effective_from', 'effective_to');
		select etl.register_task('DAILY', 'shop', 'DWD', 'shop.build_daily', 'shop.daily', '{shop.sale,shop.rule}');
		call etl.run_stale();
		insert into shop.rule values (null, '2020-01-01', '2026-01-26'), (1, '2026-02-03', null), (2, '2026-01-30', null)`)
	s.Want("select site_id, (window_start at time zone 'UTC')::date, (window_end at time zone 'UTC')::date from etl.stale order by 2", `
		1 | 2026-01-25 | 2026-01-27
		1 | 2026-02-03 | 2026-02-05`)

	s.Exec("call etl.run_stale(); update shop.rule set effective_to = '2026-01-28' where site_id is null")
	s.Want("select site_id, (window_start at time zone 'UTC')::date, (window_end at time zone 'UTC')::date from etl.stale", "1 | 2026-01-27 | 2026-01-29")
}

func TestATaskWithNoDependenciesFollowsTheClock(t *testing.T) {
	s := newShop(t)
	s.Exec(noteSQL + "select etl.register_task('NOTE', 'shop', 'DWS', 'shop.note_days', start_at => etl.today('shop', 1) - 3)")
	s.Exec("call etl.run_stale(site_id => 1); call etl.run_stale(site_id => 1)")
	s.Want("select etl.today('shop', 1) - p_from::date, etl.today('shop', 1) - p_to::date from shop.note", "3 | 0")
}

func TestWrongNamesAreRefusedWithTheValidOnes(t *testing.T) {
	s := newShop(t)
	for sql, want := range map[string]string{
		"etl.enqueue(tasks => '{DAYLY}')":                                                     `unknown task "DAYLY": choose from DAILY, MONTHLY, TOTAL`,
		"etl.enqueue('hop')":                                                                  `unknown pipeline "hop": choose from shop`,
		"etl.enqueue(flow => 'all')":                                                          "api_full, api_ods,",
		"etl.enqueue(site_id => 3)":                                                           "unknown site 3: the pipeline shop has 1, 2",
		"etl.enqueue(window_start => '01/02/2026')":                                           `"01/02/2026" is not a date`,
		"etl.enqueue(window_start => '0026-01-01')":                                           "check the year",
		"etl.enqueue(null, 1, null, null, '2026-01-02', '2026-01-02')":                        "is empty",
		`etl.enqueue(params => '{"lookback_hour": 1}')`:                                       `unknown param "lookback_hour"`,
		`etl.enqueue(params => '{"run.force_full_update": "ye"}')`:                            "must be true or false",
		"etl.add_site(3, time_zone => 'UTC+8')":                                               "unknown time zone",
		"etl.drop_task('DAILY')":                                                              "is read by MONTHLY",
		"etl.register_task('X', 'shop', 'DWS', 'shop.build_total')":                           "shop.build_total(bigint, date, date)",
		"etl.register_task('X', 'shop', 'DWS', 'shop.build_daily', null, '{Y}')":              `unknown dependency of X "Y"`,
		"etl.register_task('DAILY', 'shop', 'DWD', 'shop.build_daily', null, '{TOTAL}')":      "cycle: DAILY -> TOTAL -> MONTHLY -> DAILY",
		"etl.register_task('DAILY', 'shop', 'DWD', 'shop.build_daily', 'shop.no', '{DAILY}')": "target shop.no",
	} {
		s.WantError("select "+sql, want)
	}
}
