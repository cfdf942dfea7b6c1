-- A retried request reads its window by each site's own calendar, as it did the first time.
select etl.register_pipeline('chain', has_sites => true);
select etl.add_site(1, 'chain', 'Asia/Shanghai', '08:00'), etl.add_site(2, 'chain', 'America/New_York', '00:00');
select etl.register_task('TICK', 'chain', 'DWS', 'etl.no_transform');
select etl.cancel(etl.enqueue('chain', window_start => date '2026-03-01', window_end => date '2026-03-03'));
select etl.retry(max(request_id)) from etl.requests;
select test.expect($$select site_id, lower(span) as starts, upper(span) as ends from meta.etl_request_site$$, $$
  site_id | starts              | ends
  1       | 2026-03-01 08:00+08 | 2026-03-03 08:00+08
  2       | 2026-03-01 00:00-05 | 2026-03-03 00:00-05
$$);
