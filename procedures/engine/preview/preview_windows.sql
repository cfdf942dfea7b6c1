-- What a preview runs, in order: the tasks and all that read them, on the window, at one site or all.
-- An end that is not given is the end of what they have built, or else of what they read; a start, 30 days before the end.
create or replace function meta.preview_windows(p_tasks text[], p_site_id bigint, p_start text, p_end text)
returns table (task_code text, site_id bigint, span tstzrange) language sql stable set search_path = '' as $$
  with task as (
    select t.*, f.position from meta.tasks_from(p_tasks) with ordinality as f (task_code, position)
    join meta.etl_task_config as t using (task_code)
    where t.grain <> 'source' and t.worker = 'sql' and t.enabled
  ), site as materialized (
    select s.pipeline, s.site_id, calendar, meta.parse_window(p_start, p_end, calendar) as given
    from meta.etl_site as s, meta.site(s.pipeline, s.site_id) as calendar
    where s.site_id = coalesce(p_site_id, s.site_id) and s.pipeline in (select pipeline from task)
  ), bounded as materialized (
    select s.*, coalesce(upper(given),
      (select max(upper(etl.covered(t.task_code, s.site_id))) from task as t where t.pipeline = s.pipeline and t.grain in ('hour', 'day')),
      (select max(upper(meta.held_span(d.source, calendar))) from task as t join meta.etl_dependency as d using (task_code)
       where t.pipeline = s.pipeline)) as until
    from site as s
  )
  select t.task_code, s.site_id, case when t.is_windowed
    then range_merge(meta.widen(tstzmultirange(tstzrange(w.since, s.until)), t.grain, s.calendar)) else '(,)' end
  from task as t
  join bounded as s using (pipeline)
  cross join lateral (select coalesce(lower(s.given), s.until - interval '30 days')) as w (since)
  where not t.is_windowed or w.since < s.until
  order by s.site_id, t.position
$$;
