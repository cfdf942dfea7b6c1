-- The tasks with windows that have built nothing at a site and never will, since nothing tells them which days exist.
-- Each of their dependencies is a model without a time column, or a watched table whose rows have no time or a period.
create or replace function meta.dayless_tasks()
returns table (pipeline text, site_id bigint, task_code text)
language plpgsql stable security definer set search_path = pg_catalog, pg_temp set jit = off rows 1 as $$
#variable_conflict use_column
declare
  v_task meta.etl_task_config;
begin
  -- Most often every task depends on some procedure or source, and the rest is not even planned.
  for v_task in
    select * from meta.etl_task_config as t
    where t.enabled and t.is_windowed and not meta.follows_clock(t) and not exists (
      select from meta.etl_dependency as d
      where d.task_code = t.task_code and d.producer not in (select m.task_code from meta.etl_model as m)
        and d.producer is not null)
  loop
    continue when exists (
      select from meta.etl_dependency as d
      left join meta.etl_model as m on m.task_code = d.producer
      where d.task_code = v_task.task_code and (meta.reported_time_column(m) is not null or exists (
        select from meta.watch_chain(d.source) as w join meta.etl_table as x using (table_name)
        where x.time_column is not null and x.end_column is null)));
    return query
    select s.pipeline, s.site_id, v_task.task_code from meta.etl_site as s
    where s.pipeline = v_task.pipeline and not exists (
      select from meta.etl_cursor as c where (c.task_code, c.site_id) = (v_task.task_code, s.site_id) and c.covered <> '{}');
  end loop;
end $$;
