-- A request for all sites, and a schedule's round, take up only the sites that have work.
create table till (site_id bigint, day date, amount int);
create table till_daily (site_id bigint, day date, amount int, primary key (site_id, day));
create procedure build_till_daily(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from till_daily where site_id = p_site_id and day >= p_from and day < p_to;
  insert into till_daily select site_id, day, sum(amount) from till
  where site_id = p_site_id and day >= p_from and day < p_to group by 1, 2 $$;
select etl.register_pipeline('chain', has_sites => true);
select etl.add_site(n, 'chain') from generate_series(1, 8) as n;
select etl.watch('till', 'day');
select etl.register_task('TILL_DAILY', 'chain', 'DWS', 'build_till_daily', 'till_daily', '{till}');
select etl.schedule('round', every => '1 hour', pipeline => 'chain');
create view newest as select max(request_id) as request_id from etl.requests;
create view at_work as
select s.site_id, q.site_id as asked_for from meta.etl_request_site as s join meta.etl_request as q using (request_id);

-- Until it has looked, the request is on every site. With nothing stale it then ends at once.
select etl.enqueue('chain');
select test.expect($$select state, count(*) from etl.status where pipeline = 'chain' group by 1$$, $$
  state   | count
  waiting | 8
$$);
select meta.admit_here(request_id) from newest;
select test.expect($$select status, (select count(*) from river.river_job) as jobs from etl.requests$$, $$
  status    | jobs
  succeeded | 1
$$);

-- What is still in the log counts.
insert into till values (3, '2026-03-01', 5);
select meta.admit_here(etl.enqueue('chain'));
select test.expect('table at_work', $$
  site_id | asked_for
  3       | NULL
$$);
select etl.cancel(request_id) from newest;
select etl.cancel(etl.enqueue('chain'));
select test.expect($$select count(*) from etl.status where pipeline = 'chain' and open_requests > 0$$, $$
  count
  0
$$);

-- The stale site gets a request of its own. The others share one, which still finds what has changed there.
select meta.fire_schedules(now() + interval '61 minutes');
select test.expect($$
  select q.site_id, count(*), min(s.waiting_for) as waits
  from etl.schedules as s join etl.requests as q on q.request_id = s.last_request_id group by 1$$, $$
  site_id | count | waits
  3       | 1     | its last request
  NULL    | 7     | its last request
$$);
insert into till values (6, '2026-03-01', 7);
select meta.admit_here(request_id) from newest;
select test.expect('table at_work', $$
  site_id | asked_for
  3       | 3
  6       | NULL
$$);
select etl.cancel(request_id) from etl.requests;

-- A task that follows the clock has work with no mark.
call etl.run_stale('chain');
select etl.register_task('TICK', 'chain', 'DWS', 'etl.no_transform', start_at => (current_date - 3)::text);
call etl.run_stale('chain');
select test.expect($$select task_code, count(distinct site_id) from etl.runs where status = 'SUCC' group by 1$$, $$
  task_code  | count
  TICK       | 8
  TILL_DAILY | 2
$$);

-- Sites that are due together by chance still follow a cron line in their own zones.
select etl.unschedule('round');
select etl.add_site(8, 'chain', 'America/Lima');
call etl.run_stale('chain');
select etl.schedule('nightly', '30 4 * * *', pipeline => 'chain');
update meta.etl_schedule_site set next_at = now() where name = 'nightly';
select meta.fire_schedules(now());
select test.expect($$
  select (next_at at time zone time_zone)::time as next_time, count(*), count(distinct last_request_id) as requests
  from etl.schedules join etl.sites using (pipeline, site_id) where name = 'nightly' group by 1$$, $$
  next_time | count | requests
  04:30     | 8     | 2
$$);
