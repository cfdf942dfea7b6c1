-- What a model's task depends on: the sources that are captured, and those others that a task fills.
create or replace function meta.model_dependencies(p_table_name text)
returns text[] language sql stable set search_path = pg_catalog, pg_temp as $$
  select array(
    select source from meta.etl_model_source
    where model = p_table_name
      and (is_captured or exists (select from meta.etl_task_config where source = any (targets)))
    order by source)
$$;
