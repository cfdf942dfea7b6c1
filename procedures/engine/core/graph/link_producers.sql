-- Brings meta.etl_table in line with the tasks' targets.
create or replace function meta.link_producers()
returns void language sql set search_path = pg_catalog, pg_temp as $$
  insert into meta.etl_table as t (table_name, producers)
  select table_name, coalesce(filled.producers, '{}')
  from (
    select table_oid::text as table_name, array_agg(task_code order by task_code) as producers
    from meta.task_targets where table_oid is not null group by table_oid
  ) as filled
  full join meta.etl_table as known using (table_name)
  where known.producers is distinct from coalesce(filled.producers, '{}')
  on conflict (table_name) do update set producers = excluded.producers;

  delete from meta.etl_table where producers = '{}' and table_name not in (select table_name from meta.etl_watch);
$$;
