-- The tasks that existed before a deploy and now compute with other code or parameters.
create or replace function meta.changed_tasks(p_before meta.etl_task_config[], p_changed_routines text[])
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return array(
    select t.task_code from meta.etl_task_config as t join unnest(p_before) as b using (task_code)
    where t.kind = 'transform' and (
      meta.shape_of(t) <> meta.shape_of(b)
      or p_changed_routines <> '{}' and t.task_code in (
        select task_code from meta.task_routines() where routine = any (p_changed_routines)))
    order by t.task_code);
end $$;
