-- etl.stale gives whole windows, by each task's grain and each site's calendar.
select etl.register_pipeline('chain', has_sites => true);
select etl.add_site(1, 'chain', 'UTC', '00:00'), etl.add_site(2, 'chain', 'UTC', '06:00');
select etl.register_task('DAYS', 'chain', 'DWS', 'etl.no_transform');
select etl.register_task('MONTHS', 'chain', 'DWS', 'etl.no_transform', grain => 'month');
select etl.mark_stale(task_code, null, '2026-03-01 03:00Z'::timestamptz, '2026-03-01 04:00Z')
from unnest('{DAYS,MONTHS}'::text[]) as task_code;
select etl.mark_stale('DAYS', 1, '2026-03-02 23:00Z'::timestamptz, '2026-03-02 23:30Z');
select etl.mark_stale('DAYS', 1, '2026-03-09 12:00Z'::timestamptz, '2026-03-09 13:00Z');
select test.expect($$select task_code, site_id, window_start, window_end from etl.stale where pipeline = 'chain'$$, $$
  task_code | site_id | window_start      | window_end
  DAYS      | 1       | 2026-03-01 00:00Z | 2026-03-03 00:00Z
  DAYS      | 1       | 2026-03-09 00:00Z | 2026-03-10 00:00Z
  DAYS      | 2       | 2026-02-28 06:00Z | 2026-03-01 06:00Z
  MONTHS    | 1       | 2026-03-01 00:00Z | 2026-04-01 00:00Z
  MONTHS    | 2       | 2026-02-01 06:00Z | 2026-03-01 06:00Z
$$);
