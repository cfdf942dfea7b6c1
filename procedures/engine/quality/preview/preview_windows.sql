-- What a preview runs, in order: the tasks, and all that read them and fill a table, at one site or all, on what they
-- have built or is stale of the window.
-- An end that is not given is the end of what they have built, or else of what they read; a start, 30 days before the
-- end. With neither, it also takes in the last 30 days that each changed task has built: a reader may reach far ahead.
create or replace function meta.preview_windows(p_tasks text[], p_site_id bigint, p_start text, p_end text)
returns table (task_code text, site_id bigint, span tstzrange)
language sql stable set search_path = pg_catalog, pg_temp as $$
  with task as (
    select t.*, t as config, f.position
    from meta.tasks_from(p_tasks) with ordinality as f (task_code, position)
    join meta.etl_task_config as t using (task_code)
    where t.kind = 'transform' and t.worker = 'sql' and t.enabled
      and (t.task_code = any (p_tasks) or exists (
        select from meta.task_targets as g join pg_class as c on c.oid = g.table_oid
        where g.task_code = t.task_code and c.relkind in ('r', 'p')))
  ), site as materialized (
    select s.pipeline, s.site_id, calendar, meta.parse_window(p_start, p_end, calendar) as given
    from meta.etl_site as s, meta.site(s.pipeline, s.site_id) as calendar
    where s.site_id = coalesce(p_site_id, s.site_id) and s.pipeline in (select pipeline from task)
  ), pending as materialized (
    select m as mark from meta.pending_marks() as m
  ), further as materialized (
    select * from meta.further_days(p_tasks)
  ), bounded as materialized (
    select s.*, coalesce(upper(given),
      (select max(upper(etl.covered(t.task_code, s.site_id))) from task as t
       where t.pipeline = s.pipeline and t.grain in ('hour', 'day')),
      (select max(upper((meta.data_span(d.source, calendar)).span))
       from task as t join meta.etl_dependency as d using (task_code)
       where t.pipeline = s.pipeline)) as until,
      (select coalesce(min(since) filter (where t.task_code = any (p_tasks)), min(since))
       from task as t, meta.start_of_last('30 days', etl.covered(t.task_code, s.site_id)) as since
       where t.pipeline = s.pipeline and t.grain in ('hour', 'day') and upper_inf(given)) as built_since
    from site as s
  )
  select t.task_code, s.site_id, w.span
  from task as t
  join bounded as s using (pipeline)
  left join further on further.task_code = t.task_code and further.site_id = s.site_id
  cross join lateral (select coalesce(lower(s.given), least(s.built_since, s.until - interval '30 days'))) as b (since)
  cross join lateral (
    select '(,)'::tstzrange where not t.is_windowed
    union all
    select meta.task_windows(t.config, s.calendar,
      meta.widen(tstzmultirange(tstzrange(b.since, s.until)), t.grain, s.calendar) * (
        etl.covered(t.task_code, s.site_id) + meta.elapsed_span(t.config, s.calendar) + coalesce(further.span, '{}')
        + meta.stale_span(t.config, s.calendar, array(
          select m from meta.etl_mark as m where m.task_code = t.task_code and m.site_id = s.site_id
          union all
          select mark from pending where (mark).task_code = t.task_code and (mark).site_id = s.site_id))))
    where t.is_windowed and b.since < s.until
  ) as w (span)
  order by t.position, s.site_id, w.span -- A task of another pipeline may read every site.
$$;
