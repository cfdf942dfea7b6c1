-- When a schedule is due after p_now; NULL if only signals fire it. An interval keeps to the beat of p_last_due.
create or replace function meta.next_due(
  p_schedule meta.etl_schedule, p_site_id bigint, p_now timestamptz, p_last_due timestamptz default null)
returns timestamptz language sql stable set search_path = pg_catalog, pg_temp as $$
  select coalesce(
    etl.next_cron(p_schedule.cron, p_now, (meta.site(p_schedule.pipeline, p_site_id)).time_zone),
    date_bin(p_schedule.every, p_now, coalesce(p_last_due, p_now)) + p_schedule.every)
$$;
