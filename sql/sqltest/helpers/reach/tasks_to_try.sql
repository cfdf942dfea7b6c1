-- The tasks whose reach strata test tries: those with windows and a dated dependency, unless they are shipped.
create function test.tasks_to_try()
returns setof text language sql stable as $$
  select task_code from meta.etl_task_config as t
  where is_windowed and worker = 'sql' and enabled and exists (select from test.dated_sources(task_code))
    and exists (select from meta.compared_tables(t) where time_column is not null)
    and exists (
      select from meta.etl_routine as r where r.name = split_part(t.procedure, '.', 2) and r.source like '%/')
$$;
