-- What a deploy restates of some tasks, or may of their readers, beyond the windows that a preview runs. A task
-- without windows has an endless span.
create or replace function meta.left_out_of_preview(p_tasks text[], p_windows jsonb)
returns table (task_code text, site_id bigint, span tstzrange)
language sql stable set search_path = pg_catalog, pg_temp set jit = off as $$
  with previewed as (
    select task_code, site_id, range_agg(span) as span
    from jsonb_to_recordset(p_windows) as w (task_code text, site_id bigint, span tstzrange) group by 1, 2
  )
  select t.task_code, s.site_id, unnest(due.span - coalesce(p.span, '{}'))
  from meta.tasks_from(p_tasks) as f
  join meta.etl_task_config as t
    on t.task_code = f.task_code and t.kind = 'transform' and t.enabled and t.targets <> '{}'
  join meta.etl_site as s using (pipeline)
  left join previewed as p on p.task_code = t.task_code and p.site_id = s.site_id
  left join meta.further_days(p_tasks) as further on further.task_code = t.task_code and further.site_id = s.site_id
  left join meta.etl_cursor as c on c.task_code = t.task_code and c.site_id = s.site_id
  cross join lateral (
    select coalesce(array_agg(m), '{}') as marks
    from meta.etl_mark as m where m.task_code = t.task_code and m.site_id = s.site_id and m.due_at <= now()) as m
  cross join lateral (
    select meta.stale_span(t, meta.site(s.pipeline, s.site_id), m.marks) + coalesce(further.span, '{}') + case
      when t.task_code = any (p_tasks) or c.covered is null then '{}'
      when t.is_windowed then c.covered else '{(,)}' end) as due (span)
$$;
