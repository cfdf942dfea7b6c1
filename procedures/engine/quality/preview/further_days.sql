-- The time, beyond what they have built, that some tasks and their readers are about to compute: stale days that are
-- new to them or to a task before them, and all that a rebuild empties or fills.
create or replace function meta.further_days(p_tasks text[])
returns table (task_code text, site_id bigint, span tstzmultirange)
language sql stable set search_path = pg_catalog, pg_temp set jit = off as $$
  with own as materialized (
    select t.task_code, t.pipeline, s.site_id,
      meta.stale_span(t, calendar, m.marks)
        + case when m.is_rebuild then meta.rebuild_span(t, calendar) + meta.stray_span(t, calendar, '{(,)}')
          else '{}' end
        - etl.covered(t.task_code, s.site_id) as span
    from meta.tasks_from(p_tasks) as f
    join meta.etl_task_config as t on t.task_code = f.task_code and t.is_windowed and t.enabled
    join meta.etl_site as s using (pipeline)
    cross join meta.site(s.pipeline, s.site_id) as calendar
    cross join lateral (
      select array_agg(m) as marks, bool_or(m.is_rebuild) as is_rebuild
      from meta.etl_mark as m where m.task_code = t.task_code and m.site_id = s.site_id and m.due_at <= now()) as m
    where m.marks is not null
  )
  select t.task_code, own.site_id, range_agg(meta.widen(own.span, t.grain, meta.site(t.pipeline, own.site_id)))
  from own
  cross join meta.tasks_from(array[own.task_code]) as f
  join meta.etl_task_config as t on t.task_code = f.task_code and t.pipeline = own.pipeline and t.is_windowed
  where not isempty(own.span)
  group by 1, 2
$$;
