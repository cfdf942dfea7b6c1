package queue_test

import (
	"testing"

	"strata/jobs/engine/queue"
)

// dailyTask declares a task by day over shop.daily, whose table has the columns of that one. The query may use p_from
// and p_to.
func (s shop) dailyTask(name, query, arguments string) {
	s.t.Helper()
	s.Exec(`create table shop.` + name + ` (like shop.daily including all);
		create procedure shop.build_` + name + `(p_site_id bigint, p_from date, p_to date) language plpgsql as $$ begin
		  delete from shop.` + name + ` where site_id = p_site_id and day >= p_from and day < p_to;
		  insert into shop.` + name + ` select * from (` + query + `) as q
		  where site_id = p_site_id and day >= p_from and day < p_to;
		end $$;
		select etl.register_task('` + name + `', 'shop', 'DWS', 'shop.build_` + name + `', 'shop.` + name + `', '{DAILY}'` +
		arguments + `)`)
}

func (s shop) wantState(want string) {
	s.t.Helper()
	s.Want("select state from etl.status where pipeline = 'shop' and site_id = 1", want)
}

func TestAnUndeclaredReadBecomesADependency(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.Exec("create table shop.rate (since date, rate int); insert into shop.rate values ('2020-01-01', 2)")
	s.dailyTask("priced", "select site_id, day, amount * (select max(rate) from shop.rate) from shop.daily", "")
	s.dailyTask("share", "select site_id, day, m.amount from shop.daily join shop.monthly as m using (site_id) "+
		"where month = '2026-02-01'", "")
	s.run("")
	s.wantState("fresh")
	s.Want("select (select sum(amount) from shop.priced), (select sum(amount) from shop.share)", "22 | 44")

	s.Exec("update shop.rate set rate = 3")
	s.wantState("stale")
	s.Exec("update shop.sale set amount = 2 where sale_id = 10")
	s.run("")
	s.wantState("fresh")
	s.Want("select (select sum(amount) from shop.priced), (select sum(amount) from shop.share)", "36 | 55")

	s.Exec(`select etl.watch('shop.rate');
		select etl.register_task('priced', 'shop', 'DWS', 'shop.build_priced', 'shop.priced', '{DAILY, shop.rate}')`)
	s.Want("select message from etl.findings where site_id = 1 and kind = 'undeclared'",
		"SHARE reads shop.monthly, which its depends_on lacks, so any change to that redoes all of it")
}

func TestAReadThatCannotBeFollowedIsNotFresh(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.Exec("create materialized view shop.rate as select 2 as rate")
	s.dailyTask("priced", "select site_id, day, amount * rate from shop.daily, shop.rate", "")
	s.run("")
	s.Want("select message from etl.findings where site_id = 1 and is_fault",
		"PRICED reads shop.rate, which its depends_on lacks and whose changes go unnoticed: it is a materialised view")
}

func TestAnIdleWorkerMendsAShortReach(t *testing.T) {
	for name, c := range map[string]struct{ frame, want string }{
		"later":   {"2 preceding and current row", "3 3 3 12 12 12 3 3 3"},
		"earlier": {"current row and 2 following", "3 12 12 12 3 3 3 2 1"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.worker(queue.Config{})
			s.dailyTask("rolling", "select site_id, day, sum(amount) over (partition by site_id order by day rows between "+
				c.frame+") from shop.daily", "")
			const amounts = "select string_agg(amount::text, ' ' order by day) from shop.rolling where day > '2026-01-26'"
			sample := func() { s.Exec("select meta.sample_windows() from generate_series(1, 3)") }
			s.run("")
			sample()
			s.Want("table etl.incidents", "")

			s.Exec("update shop.sale set amount = 10 where sale_id = 5")
			s.run("")
			sample()
			s.Await(amounts, c.want)
			s.Want("select kind, task_code, message ~ 'give DAILY a .*reach' from etl.incidents", "reach | ROLLING | t")

			// The next change is right at once.
			s.Exec("update shop.sale set amount = 1 where sale_id = 5")
			s.run("")
			s.Want("select max(amount) from shop.rolling", "3")

			s.Exec(`select etl.register_task('rolling', 'shop', 'DWS', 'shop.build_rolling', 'shop.rolling', '{DAILY}',
				reach => '{"DAILY": 2}')`)
			s.Want("select count(*) from etl.incidents where resolved_at is null", "0")
			s.Want("select sequential from meta.task('rolling')", "f")
		})
	}
}

func TestSamplingLeavesWhatDiffersForOtherReasons(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.dailyTask("dice", "select site_id, day, (random() * 1e9)::int from shop.daily", "")
	s.dailyTask("scaled", "select site_id, day, amount * etl.param('by')::int from shop.daily", `, params => '{"by": 1}'`)
	s.run("")
	s.run(`window_start => '2026-01-27', window_end => '2026-01-28', params => '{"by": 5}'`)
	s.Exec("update shop.sale set amount = 2 where sale_id = 1")
	s.run("")
	s.Exec("update shop.sale set amount = 2 where sale_id = 3; select meta.sample_windows() from generate_series(1, 8)")
	s.Want("select count(*) from meta.etl_cursor where task_code <> 'TOTAL' and sampled_run_id is null", "0")
	s.Want("table etl.incidents", "")
}

func TestARequestsParamsLeaveNothingOutsideItsWindow(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.dailyTask("scaled", "select site_id, day, amount * etl.param('by')::int from shop.daily", `, params => '{"by": 1}'`)
	s.run(`window_start => '2026-01-27', window_end => '2026-01-29', params => '{"by": 5}'`)
	s.Want("select count(*), string_agg(day::text, ' ' order by day) filter (where amount = 5) from shop.scaled",
		"11 | 2026-01-27 2026-01-28")

	s.Exec("update shop.sale set amount = 2 where sale_id = 10")
	s.run(`params => '{"by": 7}'`)
	s.Want("select amount from shop.scaled where day = '2026-02-04'", "14")
	s.wantState("stale")
	s.run("")
	s.Want("select amount from shop.scaled where day = '2026-02-04'", "2")

	// A verification holds figures against other params only in a window that it names.
	s.run(`processing_mode => 'verify_only', window_start => '2026-01-27', window_end => '2026-01-29', params => '{"by": 5}'`)
	s.Want("select count(*) from etl.differences", "0")
	s.run(`processing_mode => 'verify_only', params => '{"by": 7}'`)
	s.Want("select count(*), max(amount) from shop.scaled", "11 | 2")
	s.Want("select count(*) from etl.differences", "2")
}

func TestRowsMayMoveBetweenWindows(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.dailyTask("by_id", `select site_id, etl.business_day(sold_at, 'Asia/Shanghai', '08:00') as day, sale_id from shop.sale`, "")
	s.Exec(`create unique index on shop.by_id (amount);
		select etl.register_task('by_id', 'shop', 'DWS', 'shop.build_by_id', 'shop.by_id', '{shop.sale}')`)
	s.run("")
	s.Exec("update shop.sale set sale_id = case sale_id when 0 then 4 when 4 then 9 else 0 end where sale_id in (0, 4, 9)")
	s.run("")
	s.Want("select string_agg(amount::text, ' ' order by day) from shop.by_id", "4 1 2 3 9 5 6 7 8 0 10")

	// A key that is really there twice fails its own day only.
	s.Exec("update shop.sale set sale_id = case sale_id when 1 then 2 else 11 end where sale_id in (1, 10)")
	request := s.enqueue("")
	s.await(request, "failed")
	s.Want("select days, status from shop.runs where task_code = 'BY_ID' and request_id = "+request+" order by 1", `
		2026-01-26..2026-01-27 | FAIL
		2026-02-04..2026-02-05 | SUCC`)
}

func TestARebuildStaysOneUntilItSucceeds(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.run("")
	s.Exec(`insert into shop.daily values (1, '2020-01-01', 7); insert into shop.monthly values (1, '2019-01-01', 7);
		insert into shop.trap values ('2026-01-27', 'fail')`)
	s.await(s.Rows("select etl.rebuild(site_id => 1)"), "failed")
	s.Want("select reason like '%(in a rebuild, %' from etl.status where state = 'failing'", "t")
	s.Exec("delete from shop.trap")
	release := s.block("2026-01-27")
	s.Exec("update meta.etl_task_config set time_limit = '200 ms' where task_code = 'DAILY'")
	s.await(s.enqueue("site_id => 1"), "failed")
	s.Want("select error from shop.runs where status = 'FAIL' order by run_id desc limit 1",
		"stopped at the task's time limit of 200ms")
	release()
	s.Exec("update meta.etl_task_config set time_limit = '1 hour'")
	s.run("")
	s.Want("table shop.total", "1 | 11")
}

func TestARebuildKeepsTheRowsOfATaskThatSharesItsTarget(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.Exec("create table shop.both (site_id bigint, day date, channel text)")
	for _, channel := range []string{"web", "till"} {
		s.Exec(`create procedure shop.` + channel + `(p_site_id bigint, p_from date, p_to date) language sql as $$
			delete from shop.both where site_id = p_site_id and day >= p_from and day < p_to and channel = '` + channel + `';
			insert into shop.both select site_id, day, '` + channel + `' from shop.daily
			where site_id = p_site_id and day >= p_from and day < p_to $$;
			select etl.register_task('` + channel + `', 'shop', 'DWS', 'shop.` + channel + `', 'shop.both', '{DAILY}')`)
	}
	s.run("")
	s.Exec("insert into shop.both values (1, '2020-01-01', 'web')")
	s.await(s.Rows("select etl.rebuild(tasks => '{WEB}')"), "succeeded")
	s.Want("select channel, count(*) from shop.both group by 1 order by 1", "till | 11\nweb | 11")
}

func TestAnEmptiedTableIsFilledAgain(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.Exec("select etl.register_model('shop.big', 'select site_id, sale_id from shop.sale')")
	s.run("")
	s.Exec("vacuum full shop.daily")
	s.wantState("fresh")
	s.Exec("truncate shop.daily, shop.big")
	s.wantState("stale")
	s.run("")
	s.wantState("fresh")
	s.Want("select (select count(*) from shop.daily), (select count(*) from shop.big)", "11 | 11")
}

func TestAModelOfASettingIsNotFresh(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.Exec(`select etl.register_model('shop.rated', $$select amount, current_setting('app.rate', true) from shop.sale$$)`)
	s.run("")
	s.Want("select kind, is_fault from etl.findings where site_id = 1", "uncaptured | t")
}

func TestVerificationFindsADayThatWasNeverBuilt(t *testing.T) {
	s := builtShop(t)
	s.Exec("insert into shop.sale values (1, 20, '2026-06-01 12:00+08', 100); delete from meta.etl_change")
	s.run("processing_mode => 'verify_only'")
	s.Want("table shop.total", "1 | 111")
}

func TestATaskThatIsBrokenForAllDaysFailsOnce(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.Exec(`insert into shop.sale select 1, n, timestamptz '2025-01-01 12:00+08' + n * interval '1 day', 1
		from generate_series(0, 99) as n; alter table shop.daily rename day to date`)
	request := s.enqueue("site_id => 1")
	s.await(request, "failed")
	s.Want("select count(*) from etl.runs where status = 'FAIL'", "1")

	s.Exec("alter table shop.daily rename date to day; alter table shop.daily add constraint never check (amount < 0)")
	request = s.enqueue("site_id => 1")
	s.await(request, "failed")
	s.Want("select count(*) < 40 from etl.runs where task_code = 'DAILY' and request_id = "+request, "t")

	s.Exec("alter table shop.daily drop constraint never")
	s.run("")
	s.Want("table shop.total", "1 | 111")
}

func TestAFailedDayBlocksOnlyWhatItReaches(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.Exec(`create function shop.next_day(bigint, date, date, text[]) returns setof date language sql
		as 'select generate_series($2, $3, ''1 day'')::date'; insert into shop.trap values ('2026-01-27', 'fail')`)
	s.dailyTask("pair", "table shop.daily", `, reach => '{"DAILY": "shop.next_day"}'`)
	s.await(s.enqueue(""), "failed")
	s.Want("select days from shop.runs where task_code = 'PAIR' and status = 'SKIP'", "2026-01-27..2026-01-29")
	s.Want("select count(*) from shop.pair", "9")
}

func TestAnOpenTransactionHoldsUpOnlyItsSite(t *testing.T) {
	for name, statement := range map[string]string{
		"a window run by hand": "select etl.run_task('DAILY', 1, '2026-01-25', '2026-01-26')",
		"all run by hand":      "call etl.run_stale('shop', 1)",
		"locked rows":          "select from shop.daily where site_id = 1 for update",
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.worker(queue.Config{Concurrency: 2})
			s.run("")
			s.Exec(`update shop.sale set amount = 2 where sale_id % 2 = 0;
				insert into shop.sale values (2, 1, '2026-01-25 12:00+08', 5)`)
			commit := s.open(statement)
			var held []string
			for range 3 {
				held = append(held, s.enqueue("site_id => 1"))
			}
			s.run("site_id => 2")
			s.Want("select amount from shop.total where site_id = 2", "5")
			commit("select")
			for _, request := range held {
				s.await(request, "succeeded")
			}
			s.Want("select amount from shop.total where site_id = 1", "17")
		})
	}
}

func TestADryRunWaitsForTheWindowsOfItsSite(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	release := s.block("2026-01-26")
	request := s.enqueue("site_id => 1, tasks => '{DAILY}'")
	s.awaitBlocked("1")
	s.Await("select count(*) from etl.runs where status = 'SUCC'", "1")
	s.Exec("update shop.sale set amount = 2")

	done := make(chan error)
	go func() {
		tx, err := s.Pool.Begin(t.Context())
		if err == nil {
			_, err = queue.RunHere(t.Context(), tx, nil, queue.Request{DryRun: true})
			_ = tx.Rollback(t.Context())
		}
		done <- err
	}()
	s.Await("select count(*) from pg_stat_activity where datname = current_database() and wait_event = 'advisory'", "2")
	release()
	if err := <-done; err != nil {
		t.Fatal(err)
	}
	s.await(request, "succeeded")
	s.Want("select max(attempts) from etl.runs", "1")
}
