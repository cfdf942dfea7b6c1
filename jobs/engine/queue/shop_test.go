package queue_test

import (
	"testing"

	"strata/jobs/engine/queue"
	"strata/sql/pg/pgtest"
)

// shopSQL is a small pipeline over a watched table: sales by day, by month and
// in total. A day in shop.trap makes the daily procedure misbehave after it
// has written its rows. Its table is kept where Strata does not take it for a dependency.
const shopSQL = `
create schema shop;
create table shop.sale (site_id bigint, sale_id int, sold_at timestamptz, amount int);
create table shop.daily (site_id bigint, day date, amount int, primary key (site_id, day));
create table shop.monthly (site_id bigint, month date, amount int, primary key (site_id, month));
create table shop.total (site_id bigint primary key, amount int);
create table meta.trap (day date, action text);
create view shop.trap as table meta.trap;
create sequence shop.tries;

select etl.register_pipeline('shop', 'Asia/Shanghai', '08:00', has_sites => true);
select etl.add_site(1, 'shop'), etl.add_site(2, 'shop');
select etl.watch('shop.sale', 'sold_at');

create procedure shop.build_daily(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
declare
  v_action text := (select coalesce(min(action), '') from shop.trap where day >= p_from and day < p_to);
begin
  delete from shop.daily where site_id = p_site_id and day >= p_from and day < p_to;
  insert into shop.daily
  select site_id, day, sum(amount)
  from shop.sale join etl.sites using (site_id), etl.business_day(sold_at, time_zone, day_start) as day
  where pipeline = 'shop' and site_id = p_site_id and day >= p_from and day < p_to group by 1, 2;

  if v_action = 'fail' then
    raise exception 'the till is broken';
  elsif v_action = 'fail twice' and nextval('shop.tries') <= 2 or v_action = 'fail always' then
    raise exception 'try again' using errcode = 'serialization_failure';
  elsif v_action = 'wait' then
    perform pg_advisory_xact_lock_shared(1);
  end if;
end $$;

create procedure shop.build_monthly(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from shop.monthly where site_id = p_site_id and month >= p_from and month < p_to;
  insert into shop.monthly select site_id, date_trunc('month', day::timestamp), sum(amount) from shop.daily
  where site_id = p_site_id and day >= p_from and day < p_to group by 1, 2;
$$;

create procedure shop.build_total(p_site_id bigint) language sql as $$
  delete from shop.total where site_id = p_site_id;
  insert into shop.total select p_site_id, sum(amount) * etl.param('factor')::int from shop.monthly where site_id = p_site_id;
$$;

select etl.register_task('DAILY', 'shop', 'DWD', 'shop.build_daily', 'shop.daily', '{shop.sale}');
select etl.register_task('MONTHLY', 'shop', 'DWS', 'shop.build_monthly', 'shop.monthly', '{DAILY}', grain => 'month');
select etl.register_task('TOTAL', 'shop', 'ADS', 'shop.build_total', 'shop.total', '{MONTHLY}', grain => 'snapshot', params => '{"factor": 1}');

create view shop.runs as
select request_id, run_id, task_code, site_id, status, attempts, error,
  concat(etl.business_day(window_start, 'Asia/Shanghai', '08:00'), '..', etl.business_day(window_end, 'Asia/Shanghai', '08:00')) as days
from etl.runs;

-- One yuan on each day from 25 January to 4 February, at site 1.
insert into shop.sale select 1, n, timestamptz '2026-01-25 12:00+08' + n * interval '24 hours', 1 from generate_series(0, 10) as n;
`

type shop struct {
	*pgtest.DB
	t *testing.T
}

func newShop(t *testing.T) shop {
	t.Helper()
	t.Parallel()
	s := shop{pgtest.Engine(t), t}
	s.Exec(shopSQL)
	return s
}

func (s shop) worker(config queue.Config) *queue.Worker {
	s.t.Helper()
	worker, err := queue.Start(s.t.Context(), s.Pool, config)
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(worker.Stop)
	return worker
}

// enqueue returns the id of a request, given etl.enqueue's arguments.
func (s shop) enqueue(args string) string {
	s.t.Helper()
	return s.Rows("select etl.enqueue(" + args + ")")
}

func (s shop) await(request, status string) {
	s.t.Helper()
	s.Await("select status in ('queued', 'running') from etl.requests where request_id = "+request, "f")
	if got := s.Rows("select status from etl.requests where request_id = " + request); got != status {
		s.t.Fatalf("request %s is %s, want %s:\n%s", request, got, status, s.Rows("table shop.runs"))
	}
}

// run enqueues a request and waits for it to succeed.
func (s shop) run(args string) string {
	s.t.Helper()
	request := s.enqueue(args)
	s.await(request, "succeeded")
	return request
}

func (s shop) wantRuns(request, want string) {
	s.t.Helper()
	s.Want("select task_code, days, status from shop.runs where request_id = "+request+" order by task_code, days, run_id", want)
}

// block makes the daily procedure wait on a day, inside its transaction, until release is called.
func (s shop) block(day string) (release func()) {
	s.t.Helper()
	s.Exec("insert into shop.trap values ($1, 'wait')", day)
	tx, err := s.Pool.Begin(s.t.Context())
	if err == nil {
		_, err = tx.Exec(s.t.Context(), "select pg_advisory_xact_lock(1)")
	}
	if err != nil {
		s.t.Fatal(err)
	}
	release = func() { _ = tx.Rollback(s.t.Context()) }
	s.t.Cleanup(release)
	return release
}

const blockedSQL = `from pg_locks where locktype = 'advisory' and objid = 1 and not granted
	and database = (select oid from pg_database where datname = current_database())`

func (s shop) awaitBlocked(count string) {
	s.t.Helper()
	s.Await("select count(*) "+blockedSQL, count)
}

// open runs sql in a transaction that lasts until commit is called, with its last statement.
func (s shop) open(sql string) (commit func(last string)) {
	s.t.Helper()
	tx, err := s.Pool.Begin(s.t.Context())
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = tx.Rollback(s.t.Context()) })
	if _, err := tx.Exec(s.t.Context(), sql); err != nil {
		s.t.Fatal(err)
	}
	return func(last string) {
		if _, err := tx.Exec(s.t.Context(), last); err != nil {
			s.t.Fatal(err)
		}
		if err := tx.Commit(s.t.Context()); err != nil {
			s.t.Fatal(err)
		}
	}
}
