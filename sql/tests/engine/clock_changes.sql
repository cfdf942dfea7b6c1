-- A day starts when the clocks first show its start or a later time, and lasts until the next one does.
select test.expect($$
  select zone, etl.business_day(moment, zone, day_start) as day,
    etl.day_start(etl.business_day(moment, zone, day_start), zone, day_start) as starts
  from (values
    ('Europe/Berlin', time '02:00', timestamptz '2026-10-25 02:30+02'),
    ('Europe/Paris', '02:30', '2026-10-25 02:10+01'),
    ('Europe/Rome', '02:30', '2026-03-29 03:10+02'),
    ('America/Havana', '00:00', '2026-11-01 00:30-04'),
    ('America/Nuuk', '00:00', '2026-03-29 00:10-01'),
    ('Pacific/Apia', '08:00', '2011-12-31 02:00+14'),
    ('Asia/Tokyo', '02:30', 'infinity')) as v (zone, day_start, moment)$$, $$
  zone           | day        | starts
  Europe/Berlin  | 2026-10-25 | 2026-10-25 02:00+02
  Europe/Paris   | 2026-10-25 | 2026-10-25 02:30+02
  Europe/Rome    | 2026-03-29 | 2026-03-29 03:00+02
  America/Havana | 2026-11-01 | 2026-11-01 00:00-04
  America/Nuuk   | 2026-03-29 | 2026-03-29 00:00-01
  Pacific/Apia   | 2011-12-30 | 2011-12-31 00:00+14
  Asia/Tokyo     | infinity   | infinity
$$);

-- A reach counts business days: this moment is in the 25th, although the clock shows a time before its start.
select etl.register_pipeline('paris', 'Europe/Paris', '02:30');
select test.expect($$
  select upper(meta.widen('{[2026-10-25 02:00+01,2026-10-25 02:15+01)}', 'day', meta.site('paris', 0), 2)) as ends$$, $$
  ends
  2026-10-28 02:30+01
$$);

-- A model by business day still finds its rows by their time.
create table sale (sold_at timestamptz, amount int);
create index on sale (sold_at);
select etl.register_model('dws.by_day',
  $$select etl.business_day(sold_at, 'Europe/Paris', '02:30') as day, sum(amount) as amount from sale group by 1$$, 'paris');
call etl.run_stale('paris');
insert into sale values ('2026-10-25 02:10+02', 1), ('2026-10-25 02:10+01', 2);
call etl.run_stale('paris');
select test.expect('dws.by_day', $$
  day        | amount
  2026-10-24 | 1
  2026-10-25 | 2
$$);
select test.expect_same(
  $$select prosrc ~ 'times_around' as is_bounded from pg_proc where oid = (meta.task('DWS_BY_DAY')).procedure::regproc$$,
  'select true as is_bounded');
