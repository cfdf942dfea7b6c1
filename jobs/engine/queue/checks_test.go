package queue_test

import (
	"strings"
	"testing"

	"strata/jobs/engine/queue"
)

const openChecks = `select check_name, status, etl.business_day(window_start, 'Asia/Shanghai', '08:00'), failed_rows
	from etl.check_results where is_open order by 1, 3`

func TestBlockingCheckRollsBackOnlyItsDayAndKeepsTheRows(t *testing.T) {
	s := newShop(t)
	s.Exec(`select etl.register_check('no_loss', 'daily', 'custom_sql', description => 'a day lost money',
		query => 'select day, amount, ''secret'' as note from shop.daily where site_id = p_site_id and day >= p_from and day < p_to and amount < 0;')`)
	s.Exec("update shop.sale set amount = -7 where sale_id = 3")
	s.worker(queue.Config{})
	request := s.enqueue("site_id => 1")
	s.await(request, "failed")

	s.Want("select count(*), count(*) filter (where day = '2026-01-28') from shop.daily", "10 | 0")
	s.Want("select month from shop.monthly", "2026-02-01")
	s.Want(openChecks, "no_loss | FAIL | 2026-01-28 | 1")
	s.Want("select sample from etl.check_results where is_open", `[{"day": "2026-01-28", "note": "secret", "amount": -7}]`)
	s.Want("select attempts from etl.runs where status = 'FAIL'", "1")
	if got := s.Rows("select error from etl.requests"); !strings.Contains(got, "no_loss failed: a day lost money: 1 row") || strings.Contains(got, "secret") {
		t.Errorf("the error should name the check and quote no row: %s", got)
	}
	s.Want("select open_failures from etl.run_checks(site_id => 1)", "1")

	s.Exec("update shop.sale set amount = 1 where sale_id = 3")
	s.run("site_id => 1")
	s.Want(openChecks, "")
	s.Want("select count(*) from etl.check_results where status = 'FAIL'", "1")
	s.Want("select amount from shop.total", "11")
}

func TestWarningsPublishAndAreTracedToTheirDays(t *testing.T) {
	s := newShop(t)
	s.Exec(`
		update shop.sale set amount = null where sale_id in (1, 2);
		delete from shop.sale where sale_id = 5;
		select etl.register_check('filled', 'DAILY', 'null_rate', blocking => false, columns => '{amount}', max_rate => 0.5);
		select etl.register_check('open', 'DAILY', 'row_count', blocking => false);
		select etl.register_check('small', 'TOTAL', 'row_count', blocking => false, max_rows => 0);
		select etl.register_check('broken', 'MONTHLY', 'custom_sql', blocking => false, query => 'select 1 / (amount - amount) from shop.monthly where month = p_from')`)
	s.worker(queue.Config{})
	s.run("site_id => 1")
	s.Want(openChecks, `
		broken | WARN | 2026-01-01 | 0
		broken | WARN | 2026-02-01 | 0
		filled | WARN | 2026-01-26 | 1
		filled | WARN | 2026-01-27 | 1
		open   | WARN | 2026-01-30 | 1
		small  | WARN | NULL       | 1`)
	s.Want("select distinct message from etl.check_results where is_open order by 1", `
		its query failed: division by zero
		shop.daily has 0 rows, and must have at least 1
		shop.daily has NULL in amount in 1 row, over the 50% allowed
		shop.total has 1 rows, and must have at most 0`)
	s.Want("select amount from shop.total", "8")

	s.Exec("select etl.drop_check('broken'), etl.drop_check('small'); update shop.sale set amount = 1 where sale_id = 1")
	s.run("site_id => 1")
	s.Want(openChecks, "filled | WARN | 2026-01-27 | 1\nopen | WARN | 2026-01-30 | 1")

	s.Exec("update shop.daily set amount = null where day = '2026-02-02'")
	s.Want("select check_name, open_failures from etl.run_checks(site_id => 1)", "filled | 2\nopen | 1")
	s.Want("select check_name, open_failures from etl.run_checks(site_id => 1, window_start => '2026-02-01')", "filled | 1\nopen | 0")
}

func TestUniqueSeesOtherWindowsButLetsARecordMove(t *testing.T) {
	s := newShop(t)
	s.Exec(`
		update shop.sale set amount = sale_id;
		select etl.register_check('distinct_amounts', 'DAILY', 'unique', columns => '{amount}');
		update meta.etl_task_config set window_days = 1`)
	s.worker(queue.Config{})
	s.run("site_id => 1")

	s.Exec("update shop.sale set sold_at = '2026-02-20 12:00+08' where sale_id = 0")
	s.run("site_id => 1")

	s.Exec("insert into shop.sale values (1, 20, '2026-03-01 12:00+08', 99), (1, 21, '2026-03-09 12:00+08', 99), (2, 22, '2026-03-01 12:00+08', 99)")
	s.await(s.enqueue(""), "failed")
	s.Want("select site_id, count(*) from shop.daily where amount = 99 group by 1 order by 1", "1 | 1\n2 | 1")
	s.Want("select sample from etl.check_results where is_open", `[{"amount": 99, "copies": 2}]`)
}

func TestCheckWithAnIntervalAndATaskOfChecks(t *testing.T) {
	s := newShop(t)
	s.Exec(`
		select etl.register_task('AUDIT', 'shop', 'DWS', 'etl.no_transform', depends_on => '{DAILY}', window_days => 99);
		select etl.register_check('no_trap', 'AUDIT', 'custom_sql', blocking => false, every => '1 day', query => 'table shop.trap')`)
	s.worker(queue.Config{})
	s.run("site_id => 1")
	s.Exec("insert into shop.trap values ('1999-01-01', ''); update shop.sale set amount = 2 where sale_id = 1")
	s.run("site_id => 1")
	s.Want("select status from etl.check_results", "PASS")

	s.run("site_id => 1, tasks => '{AUDIT}'")
	s.Want("select status from etl.check_results order by result_id", "PASS\nWARN")
}

func TestBadChecksAreRefusedWhenDeclared(t *testing.T) {
	s := newShop(t)
	for args, want := range map[string]string{
		"'DAYLY', 'unique'":     "choose from DAILY, MONTHLY, TOTAL",
		"'DAILY', 'no_nulls'":   "choose from accepted_values, custom_sql, not_null, null_rate, relationships, row_count, unique",
		"'DAILY', 'unique'":     "needs columns",
		"'DAILY', 'custom_sql'": "needs a query",
		"'DAILY', 'unique', columns => '{amount); drop table shop.sale; --}'": "choose from amount, day, site_id",
		"'DAILY', 'null_rate', columns => '{amount}', max_rate => 5":          "max_rate_is_a_fraction_below_1",
		"'DAILY', 'row_count', min_rows => 2, max_rows => 1":                  "min_rows_is_at_most_max_rows",
		"'DAILY', 'row_count', time_column => 'amount'":                       "choose from day",
		"'DAILY', 'row_count', every => '1 day'":                              "blocking_check_runs_every_time",
		"'DAILY', 'custom_sql', query => 'select colour from shop.daily'":     `column "colour" does not exist`,
		"'DAILY', 'custom_sql', query => 'delete from shop.daily'":            "syntax error",
	} {
		s.WantError("select etl.register_check('c', "+args+")", want)
	}
	s.Want("select count(*) from meta.etl_check", "0")
}
