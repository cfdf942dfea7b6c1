-- A task's tables in which a row that moves to another site keeps its key. One that a foreign key refers to is left
-- out, since its rows cannot be taken out for a moment.
create or replace function meta.tables_keyed_across_sites(p_task meta.etl_task_config)
returns table (target regclass, time_column text) language sql stable set search_path = pg_catalog, pg_temp as $$
  select target, time_column
  from meta.compared_tables(p_task)
  join pg_attribute as site on site.attrelid = target and site.attname = 'site_id'
  where (select has_sites from meta.etl_pipeline where name = p_task.pipeline)
    and exists (
      select from pg_index where indrelid = target and (indisunique or indisexclusion) and site.attnum <> all (indkey))
    and not exists (select from pg_constraint where confrelid = target)
$$;
