-- Names a run for people: its task, its site, and its window in the site's own days or times.
create or replace function meta.describe_run(p_run meta.etl_run)
returns text language sql stable security definer set search_path = pg_catalog, pg_temp as $$
  select concat_ws(', ', p_run.task_code, 'site ' || nullif(p_run.site_id, 0), (
    select string_agg(meta.local_text(edge at time zone s.time_zone, f.pattern), ' to ' order by edge)
    from meta.etl_task_config as t
    cross join meta.site(t.pipeline, p_run.site_id) as s
    cross join unnest(array[p_run.window_start, p_run.window_end]) as edge
    cross join lateral (
      select case when t.grain in ('day', 'week', 'month') then 'YYYY-MM-DD' else 'YYYY-MM-DD HH24:MI' end
    ) as f (pattern)
    where t.task_code = p_run.task_code))
$$;
