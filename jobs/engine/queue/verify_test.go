package queue_test

import (
	"testing"

	"strata/jobs/engine/queue"
)

const (
	verifyOnly = "site_id => 1, processing_mode => 'verify_only'"
	// rowVersions changes whenever a row is written.
	rowVersions = `select string_agg(v, ' ' order by v) from (
		select xmin::text || ctid from shop.daily union all select xmin::text || ctid from shop.monthly union all select xmin::text || ctid from shop.total) as r (v)`
)

func builtShop(t *testing.T) shop {
	t.Helper()
	s := newShop(t)
	s.worker(queue.Config{})
	s.run("site_id => 1")
	return s
}

func (s shop) wantDifferences(request, want string) {
	s.t.Helper()
	s.Want(`select table_name, kind, etl.business_day(window_start, 'Asia/Shanghai', '08:00'), stored ->> 'amount', expected ->> 'amount', was_stale
		from etl.differences where request_id = `+request+" order by 1, 3", want)
}

func TestVerifyingRightTablesWritesNothing(t *testing.T) {
	s := builtShop(t)
	before := s.Rows(rowVersions)
	request := s.run(verifyOnly)
	s.Want("select task_code, count(*) from etl.runs where request_id = "+request+" group by 1 order by 1", "DAILY | 2\nMONTHLY | 2\nTOTAL | 1")
	s.wantDifferences(request, "")
	s.Want(rowVersions, before)
	s.Want("select (select count(*) from etl.stale), (select count(*) from etl.incidents)", "0 | 0")
}

func TestVerificationMendsChangedDeletedAndStrayRows(t *testing.T) {
	s := builtShop(t)
	s.Exec(`
		update shop.daily set amount = 5 where day = '2026-01-26';
		delete from shop.daily where day = '2026-01-27';
		insert into shop.daily values (1, '1999-09-09', 4), (2, '1999-09-09', 4);
		update shop.monthly set amount = 3 where month = '2026-02-01';
		update shop.total set amount = 0`)
	untouched := "select xmin from shop.daily where day = '2026-02-04'"
	before := s.Rows(untouched)

	s.wantDifferences(s.run(verifyOnly), `
		shop.daily   | extra   | 1999-09-09 | 4    | NULL | f
		shop.daily   | changed | 2026-01-26 | 5    | 1    | f
		shop.daily   | missing | 2026-01-27 | NULL | 1    | f
		shop.monthly | changed | 2026-02-01 | 3    | 4    | f
		shop.total   | changed | NULL       | 0    | 11   | t`)
	s.Want("select row_key, changed_columns from etl.differences where table_name = 'shop.monthly'", `{"month": "2026-02-01", "site_id": 1} | {amount}`)
	s.Want("select site_id, count(*), sum(amount) from shop.daily group by 1 order by 1", "1 | 11 | 11\n2 | 1 | 4")
	s.Want("select amount from shop.total", "11")
	s.Want(untouched, before)
	s.Want("select kind, is_open from etl.incidents", "difference | t")

	s.wantDifferences(s.run(verifyOnly), "")
	s.Want("select kind, is_open from etl.incidents", "difference | f")
}

func TestVerificationKeepsToItsTablesAndWindow(t *testing.T) {
	s := builtShop(t)
	// A change that the watch missed, in each month; and damage to a table that is not asked for.
	s.Exec(`
		update shop.sale set amount = 10 where sale_id in (0, 10);
		delete from meta.etl_change;
		update shop.monthly set amount = 0 where month = '2026-01-01'`)
	request := s.run(verifyOnly + `, window_start => '2026-02-01', params => '{"verify_tables": "daily"}'`)
	s.wantDifferences(request, "shop.daily | changed | 2026-02-04 | 1 | 10 | f")
	s.wantRuns(request, `
		DAILY   | 2026-02-01..2026-02-05 | SUCC
		MONTHLY | 2026-02-01..2026-03-01 | SUCC
		TOTAL   | ..                     | SUCC`)
	s.Want("select amount from shop.monthly order by month", "0\n13")

	s.WantError(`select etl.enqueue(`+verifyOnly+`, params => '{"verify_tables": "dayly"}')`, "choose from shop.daily, shop.monthly, shop.total")
	s.WantError(`select etl.enqueue(`+verifyOnly+`, layers => '{ADS}', params => '{"verify_tables": "daily"}')`, "nothing to verify")
	s.WantError(`select etl.enqueue(params => '{"verify_tables": "daily"}')`, "need the processing mode")
}

func TestIncrementVerifyReportsDamageButNotNews(t *testing.T) {
	s := builtShop(t)
	s.Exec(`
		alter table shop.daily add loaded_at timestamptz default clock_timestamp(), add id serial, add extra json default '{}';
		insert into shop.sale values (1, 99, '2026-02-10 12:00+08', 100);
		update shop.daily set amount = 5 where day = '2026-01-26'`)
	s.wantDifferences(s.run("site_id => 1, processing_mode => 'increment_verify'"), "shop.daily | changed | 2026-01-26 | 5 | 1 | f")
	s.Want("select amount from shop.total", "111")
}

func TestACancelledVerificationLeavesNothingStale(t *testing.T) {
	s := builtShop(t)
	s.block("2026-01-26")
	request := s.enqueue(verifyOnly)
	s.awaitBlocked("1")
	s.Exec("select etl.cancel(" + request + ")")
	s.Await("select count(*) from etl.runs where finished_at is null", "0")
	s.Want("select count(*) from etl.stale", "0")
}

func TestVerificationLeavesOutOnlyWhatVaries(t *testing.T) {
	s := builtShop(t)
	s.Exec(`
		alter table shop.daily add kind text default 'new_user', add tag text default upper('uuid-less random now()'),
			add rate numeric default 1.0, add token uuid default gen_random_uuid(), add loaded_by text default current_user,
			add loaded_on date default current_date, add loaded_ms numeric default extract(epoch from now());
		update shop.daily set rate = 1.00, loaded_by = 'another', loaded_on = '2000-01-01';
		update shop.daily set kind = 'old', tag = 'other' where day = '2026-01-26'`)
	s.Want("select row_key ->> 'day', changed_columns from etl.differences where request_id = "+s.run(verifyOnly),
		"2026-01-26 | {kind,tag}")
}

func TestVerificationComparesAComputedColumnThatHasAClockForItsDefault(t *testing.T) {
	s := newShop(t)
	s.Exec(`create table shop.last (site_id bigint, day date, sold_at timestamptz default now(), sold_on date default current_date,
			due timestamp(0) default now() + interval '30 days', primary key (site_id, day));
		create procedure shop.build_last(p_site_id bigint, p_from date, p_to date) language sql as $$
			delete from shop.last where site_id = p_site_id and day >= p_from and day < p_to;
			insert into shop.last select site_id, day, day + time '12:00', day from shop.daily
			where site_id = p_site_id and day >= p_from and day < p_to $$;
		select etl.register_task('LAST', 'shop', 'DWS', 'shop.build_last', 'shop.last', '{DAILY}')`)
	s.worker(queue.Config{})
	s.run("")
	s.Exec(`update shop.last set due = '2000-01-01';
		update shop.last set sold_at = '2000-01-01', sold_on = '2000-01-01' where day = '2026-01-26'`)
	s.Want("select row_key ->> 'day', changed_columns from etl.differences where request_id = "+s.run(verifyOnly),
		"2026-01-26 | {sold_at,sold_on}")
}
