-- A preview runs a task after all the sites that it reads, and by default on the last 30 days that are built.
create table visit (site_id bigint, at timestamptz);
create table fee (site_id bigint, day date);
create table ahead (site_id bigint, day date);
select etl.register_pipeline('vet', has_sites => true), etl.add_site(1, 'vet'), etl.watch('visit', 'at');
select etl.register_task('FEE', 'vet', 'DWS', 'etl.no_transform', 'fee', '{visit}');
select etl.register_task('AHEAD', 'vet', 'DWS', 'etl.no_transform', 'ahead', '{FEE}', reach => '{"FEE": 60}');
select etl.register_task('ALL_FEES', 'sales', 'ADS', 'build_total', 'total', '{fee}', grain => 'snapshot');
insert into visit select 1, timestamptz '2026-01-01 12:00Z' + n * interval '24 hours' from generate_series(0, 30) as n;
insert into visit values (1, '2026-06-01 12:00Z');
call etl.run_stale('vet');

select test.expect($$
  select task_code, site_id, min(lower(span) at time zone 'UTC')::date as since, rank() over (order by min(n)) as turn
  from meta.preview_windows('{FEE}', null, null, null) with ordinality as w (task_code, site_id, span, n)
  where task_code <> 'AHEAD' group by 1, 2$$, $$
  task_code | site_id | since      | turn
  FEE       | 1       | 2026-01-03 | 1
  ALL_FEES  | 0       | NULL       | 2
$$);
