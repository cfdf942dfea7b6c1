-- What one name in a task's depends_on stands for, with the columns of meta.etl_dependency. No row if it is unknown;
-- no source for a table that is neither watched nor filled by a task. is_group: it names a task among others.
create or replace function meta.resolve_dependency(p_task meta.etl_task_config, p_name text)
returns table (table_name text, producer text, source text, is_group boolean)
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_name text := upper(p_name);
  v_is_model boolean := exists (select from meta.etl_model as m where m.task_code = p_task.task_code);
  v_tasks text[] := array(
    select t.task_code from meta.etl_task_config as t
    where not v_is_model and t.pipeline = p_task.pipeline and (t.task_code = v_name
      or t.task_code <> p_task.task_code and (v_name in (t.task_group, t.layer) or v_name = any (t.aliases))));
begin
  -- The pipeline's own tasks come before tables, and tables before the tasks of other pipelines.
  -- A model names only tables, and has watches that are for models alone.
  if v_tasks = '{}' then
    return query
    select name, p.task_code, coalesce(w.table_name, p.task_code), false
    from meta.tables_under(meta.qualified(p_name)) as name
    left join meta.etl_watch as w on w.table_name = name and (w.is_declared or v_is_model)
    -- A partition that is watched by itself is filled by the task of its whole table.
    left join lateral (
      select t.producers from meta.etl_table as t
      where t.table_name in (name, pg_partition_root(to_regclass(name))::text) and t.producers <> '{}'
      order by t.table_name <> name limit 1) as t on true
    left join unnest(t.producers) as p (task_code) on p.task_code <> p_task.task_code or w.table_name is null;
    if found then
      return;
    end if;
    v_tasks := array[v_name];
  end if;

  return query
  select to_regclass(target)::text, t.task_code, t.task_code, t.task_code <> v_name
  from meta.etl_task_config as t left join unnest(t.targets) as target on true
  where t.task_code = any (v_tasks);
end $$;
