package queue_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
)

func TestAFailedDayLeavesNothingAndHoldsBackOnlyItsReaders(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.Exec("insert into shop.trap values ('2026-01-27', 'fail')")
	request := s.enqueue("")
	s.await(request, "failed")

	s.Want("select task_code, days, status, attempts from shop.runs where status <> 'SUCC' order by 1", `
		DAILY   | 2026-01-27..2026-01-28 | FAIL | 1
		MONTHLY | 2026-01-01..2026-02-01 | SKIP | 0
		TOTAL   | ..                     | SKIP | 0`)
	s.Want("select count(*), count(*) filter (where day = '2026-01-27') from shop.daily", "10 | 0")
	s.Want("select month, amount from shop.monthly", "2026-02-01 | 4")
	s.Want("select etl.covered('DAILY', 1) @> timestamptz '2026-01-27 12:00+08'", "f")
	s.Want("select task_code from etl.stale order by 1", "DAILY\nMONTHLY\nTOTAL")
	s.WantError("call etl.wait("+request+")", "DAILY, site 1, 2026-01-27 to 2026-01-28: the till is broken (in shop.build_daily(bigint,date,date) line")

	s.Exec("delete from shop.trap")
	s.await(s.Rows("select etl.retry("+request+")"), "succeeded")
	s.Want("table shop.total", "1 | 11")
	s.Want("table etl.stale", "")
	s.WantError("select etl.retry("+request+")", "nothing to retry")
}

func TestTransientErrorsAreRetriedUpToTheTasksLimit(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.Exec("insert into shop.trap values ('2026-02-04', 'fail twice')")
	s.run("")
	s.Want("select attempts, error from shop.runs where task_code = 'DAILY' order by days", "1 | NULL\n3 | NULL")

	s.Exec(`update shop.trap set action = 'fail always'; update shop.sale set amount = 2 where sale_id = 10;
		update meta.etl_task_config set max_attempts = 2`)
	s.await(s.enqueue(""), "failed")
	s.Want("select attempts from shop.runs where status = 'FAIL'", "2")
}

func TestASequentialTaskStopsAtItsFailedDay(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.Exec("update meta.etl_task_config set sequential = true where task_code = 'DAILY'; insert into shop.trap values ('2026-01-27', 'fail')")
	s.await(s.enqueue(""), "failed")
	s.Want("select day from shop.daily order by 1", "2026-01-25\n2026-01-26")
	s.Exec("delete from shop.trap")
	s.run("")
	s.Want("table shop.total", "1 | 11")
}

func TestARequestDoesNotSucceedOnAnothersCancelledWindow(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	release := s.block("2026-01-26")
	first := s.enqueue("")
	s.awaitBlocked("1")
	second := s.enqueue("")
	s.Await("select count(*) from meta.etl_request_site where is_new", "0")
	backend := s.Rows("select pid " + blockedSQL)

	s.Exec("select etl.cancel(" + first + ")")
	s.Await("select count(*) "+blockedSQL+" and pid = "+backend, "0")
	s.Await("select status, error from shop.runs where days = '2026-01-25..2026-02-04' and request_id = "+first, "SKIP | cancelled")
	release()
	s.await(first, "cancelled")
	s.await(second, "succeeded")
	s.Want("table shop.total", "1 | 11")
}

func TestATimeLimitStopsTheProcedureOnTheServer(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.run("")
	s.block("2026-02-04")
	s.Exec("update meta.etl_task_config set time_limit = '1 second' where task_code = 'DAILY'; update shop.sale set amount = 2 where sale_id = 10")
	s.await(s.enqueue(""), "failed")
	s.Want("select error from shop.runs where status = 'FAIL'", "stopped at the task's time limit of 1s")
	s.awaitBlocked("0")
	s.Want("select amount from shop.daily where day = '2026-02-04'", "1")
}

func TestALongProcedureIsNotTakenForDead(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	release := s.block("2026-02-04")
	request := s.enqueue("site_id => 1")
	s.awaitBlocked("1")
	// Another window could be between its claim and its transaction, and would rightly be taken for dead.
	s.Await("select count(*) from meta.unfinished_runs", "1")
	s.Exec(`select meta.lock_site('shop', 1); -- First, as in every transaction that also changes jobs.
		update river.river_job set attempted_at = now() - interval '2 hours' where state = 'running';
		delete from meta.etl_worker; select meta.reap('shop', 1)`)
	release()
	s.await(request, "succeeded")
	s.Want("select max(attempts) from etl.runs", "1")
}

func TestADeadWorkersWindowIsResumed(t *testing.T) {
	s := newShop(t)
	request := s.enqueue("")
	s.Exec("call meta.admit_requests('shop')")
	s.Exec(`select meta.plan('shop', 1);
		update river.river_job set state = 'running', attempt = 1, attempted_at = now() - interval '5 seconds';
		select meta.claim_run(run_id, job_id, 'dead') from meta.etl_run`)
	s.worker(queue.Config{})
	s.await(request, "succeeded")
	s.Want("table shop.total", "1 | 11")
	s.Want("select meta.begin_run(1, 1)", "f")
}

func TestAStoppedWorkerLeavesItsWindowToTheNext(t *testing.T) {
	s := newShop(t)
	first := s.worker(queue.Config{Grace: 10 * time.Millisecond})
	release := s.block("2026-02-04")
	request := s.enqueue("")
	s.awaitBlocked("1")
	first.Stop()
	s.Want("select status from shop.runs where days = '2026-02-04..2026-02-05'", "QUEUED")
	release()
	s.worker(queue.Config{})
	s.await(request, "succeeded")
	s.Want("table shop.total", "1 | 11")
}

func TestACommittedWindowsJobRunsAgainToNoEffect(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	s.run("")
	s.Want("select distinct state from river.river_job where kind = 'window'", "completed")
	s.Exec("delete from shop.total; update river.river_job set state = 'available', finalized_at = null where kind = 'window'")
	s.Await("select distinct state, attempt from river.river_job where kind = 'window'", "completed | 2")
	s.Want("select count(*), max(attempts), (select count(*) from shop.total) from etl.runs", "5 | 1 | 0")
}

// feedSQL declares a fetch of three days, newest first, whose queue is fetch_feed.
const feedSQL = `
	create function shop.plan_feed(meta.etl_request, meta.etl_task_config, bigint) returns setof meta.planned_window language sql as $$
		select tstzrange(day, day + interval '24 hours'), null::text[], '{}'::jsonb, null::smallint, 'fetch_feed', timestamptz '2026-03-01 08:00+08'
		from generate_series(timestamptz '2026-03-03 08:00+08', '2026-03-01 08:00+08', '-24 hours') as day $$;
	select etl.register_task('FEED', 'shop', 'ODS', kind => 'fetch', worker => 'feed', planner => 'shop.plan_feed');
	select etl.register_task('DAILY', 'shop', 'DWD', 'shop.build_daily', 'shop.daily', '{shop.sale,FEED}');`

func feed(problem func(window.Run) error) window.Handlers {
	return window.Handlers{"feed": func(_ context.Context, _ window.DB, run window.Run) (window.Work, error) {
		return window.Work{Apply: func(ctx context.Context, tx pgx.Tx) (window.Outcome, error) {
			_, err := tx.Exec(ctx, "insert into shop.sale values (1, 0, $1, 100)", run.Start)
			return window.Outcome{Covered: &window.Span{Start: run.Start, End: run.End}}, errors.Join(err, problem(run))
		}}, nil
	}}
}

func TestTheCursorStopsAtAFailedFetchWhichHoldsBackNothing(t *testing.T) {
	s := newShop(t)
	s.Exec(feedSQL)
	site := int64(1)
	result, err := s.worker(queue.Config{Handlers: feed(func(run window.Run) error {
		if run.Start.In(run.Zone).Day() == 2 {
			return window.Permanent(errors.New("no such page"))
		}
		return nil
	})}).Run(t.Context(), queue.Request{SiteID: &site})
	want := []queue.Problem{{Status: "FAIL", Run: "FEED, site 1, 2026-03-02 08:00 to 2026-03-03 08:00", Message: "no such page", Windows: 1}}
	if err != nil || result.Status != "failed" || !slices.Equal(result.Problems, want) {
		t.Fatalf("got %+v, %v; want %+v", result, err, want)
	}
	const cursor = "select last_end at time zone 'Asia/Shanghai' from meta.etl_cursor where task_code = 'FEED'"
	s.Want(cursor, "2026-03-02 08:00:00")
	s.Want("table shop.total", "1 | 211")

	s.worker(queue.Config{
		Handlers: feed(func(window.Run) error { return nil }),
		Queues:   func(context.Context) ([]string, error) { return []string{"fetch_feed_1"}, nil },
	})
	s.await(s.Rows("select etl.retry($1)", result.RequestID), "succeeded")
	s.Want(cursor, "2026-03-04 08:00:00")
	s.Want("table shop.total", "1 | 311")
}

func TestFetchesOfACommandThatEndedFail(t *testing.T) {
	s := newShop(t)
	s.Exec(feedSQL)
	request := s.Rows("select meta.enqueue('shop', 1, null, null, null, null, null, null, null, 'command_gone')")
	s.worker(queue.Config{Handlers: feed(func(window.Run) error { return nil })})
	s.await(request, "failed")
	s.Want("select distinct error from etl.runs where task_code = 'FEED'", "the command that held its files or token has ended: run it again")
	s.Want("table shop.total", "1 | 11")
}

func TestAFaultInPlanningEndsTheWait(t *testing.T) {
	s := newShop(t)
	s.Exec(`create function shop.fault() returns trigger language plpgsql as 'begin perform shop.dropped_by_mistake(); end';
		create trigger fault after update on meta.etl_request for each row when (new.outcome = 'succeeded')
		execute function shop.fault()`)
	result, err := s.worker(queue.Config{}).Run(t.Context(), queue.Request{Tasks: []string{"TOTAL"}})
	if err != nil || result.Status != "failed" {
		t.Errorf("got %+v, %v", result, err)
	}
	s.Want("select distinct status, error ~ '^could not be planned: .*dropped_by_mistake' from etl.runs where status = 'FAIL'", "FAIL | t")
}

func TestADryRunReportsAndLeavesNothing(t *testing.T) {
	s := newShop(t)
	tx, err := s.Pool.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	result, err := queue.RunHere(t.Context(), tx, nil, queue.Request{DryRun: true})
	if err := errors.Join(err, result.Err(), tx.Rollback(t.Context())); err != nil {
		t.Fatal(err)
	}
	var loaded []int64
	for _, task := range result.Tasks {
		loaded = append(loaded, task.Loaded)
	}
	if want := []int64{11, 2, 1}; !slices.Equal(loaded, want) {
		t.Errorf("loaded %v, want %v", loaded, want)
	}
	s.Want("select (select count(*) from shop.daily), (select count(*) from etl.runs), (select count(*) from etl.stale)", "0 | 0 | 1")
}
