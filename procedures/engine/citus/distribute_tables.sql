-- Distributes those tables of distributed pipelines that are not yet, with their rows. A deploy does so once, at its end.
-- A table that Citus cannot split by site stays on the coordinator. Citus's routines are called dynamically, since they may be absent.
create or replace function meta.distribute_tables()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_table regclass;
begin
  if meta.is_deploying() or not exists (select from meta.etl_pipeline where is_distributed) then
    return;
  end if;
  -- Citus cannot create functions or types in a transaction that has used several connections to one node.
  perform set_config('citus.multi_shard_modify_mode', 'sequential', true);

  for v_table in
    with written (name) as (
      select unnest(t.targets || array(select s.table_oid::text from meta.ods_storage as s where s.task_code = t.task_code))
      from meta.etl_task_config as t join meta.etl_pipeline as p on p.name = t.pipeline where p.is_distributed
      union select 'meta.etl_shard_lock'
    )
    select c.oid from pg_class as c
    join pg_attribute as site on site.attrelid = c.oid and site.attname = 'site_id' and site.atttypid = 'bigint'::regtype and site.attnotnull
    where c.oid in (select to_regclass(name) from written) and c.relkind = 'r' and not meta.is_distributed(c.oid)
      and not exists (select from pg_trigger where tgrelid = c.oid) -- which foreign keys have too
      and not exists (select from pg_index where indrelid = c.oid and (indisunique or indisexclusion) and site.attnum <> all (indkey))
    order by c.oid <> 'meta.etl_shard_lock'::regclass, c.oid
  loop
    if exists (select from pg_policy where polrelid = v_table) then
      raise exception '% has row-level security, which Citus cannot enforce by site', v_table using errcode = 'feature_not_supported',
        hint = 'Take the rights reader and pay from all roles, drop the policies named strata_*, and give those people console logins.';
    end if;
    perform 'PRAGMA:disable:check'; -- plpgsql_check runs without Citus.
    execute 'select create_distributed_table($1, ''site_id'', colocate_with => $2)'
    using v_table, case when v_table = 'meta.etl_shard_lock'::regclass then 'none' else 'meta.etl_shard_lock' end;
    execute 'select truncate_local_data_after_distributing_table($1)' using v_table;
  end loop;
end $$;
