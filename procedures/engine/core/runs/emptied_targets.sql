-- The targets that a rebuild may empty: the tables that no other task fills too.
create or replace function meta.emptied_targets(p_task meta.etl_task_config)
returns setof regclass language sql stable set search_path = pg_catalog, pg_temp as $$
  select c.oid::regclass
  from unnest(p_task.targets) as name
  join pg_class as c on c.oid = to_regclass(name) and c.relkind in ('r', 'p')
  where not exists (select from meta.etl_table where table_name = c.oid::regclass::text and cardinality(producers) > 1)
$$;
