-- The tasks with windows that have built nothing at a site and never will, since nothing tells them which days exist.
create or replace function meta.dayless_tasks()
returns table (pipeline text, site_id bigint, task_code text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off rows 1 as $$
#variable_conflict use_column
declare
  v_task meta.etl_task_config;
begin
  -- Most tasks have built something everywhere or read another with windows, and the rest is not even planned.
  for v_task in
    select * from meta.etl_task_config as t
    where t.enabled and t.is_windowed and not meta.follows_clock(t)
      and not exists (
        select from meta.etl_dependency as d join meta.etl_task_config as p on p.task_code = d.source
        where d.task_code = t.task_code and (p.is_windowed or p.kind in ('fetch', 'import')))
      and exists (
        select from meta.etl_site as s
        left join meta.etl_cursor as c on c.task_code = t.task_code and c.site_id = s.site_id and c.covered <> '{}'
        where s.pipeline = t.pipeline and c.task_code is null)
  loop
    continue when exists (select from meta.etl_other_time where task_code = v_task.task_code)
      or exists (select from meta.etl_dependency as d where task_code = v_task.task_code and meta.names_days(d));
    return query
    select s.pipeline, s.site_id, v_task.task_code from meta.etl_site as s
    where s.pipeline = v_task.pipeline and isempty(meta.built_span(v_task.task_code, s.site_id));
  end loop;
end $$;
