-- Gives a replica identity to the tables in Strata's schemas and to those that tasks fill, with their partitions.
create or replace function meta.give_replica_identities()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_schemas constant name[] := '{meta, etl, river, ods, dwd, dws, ads, part}';
begin
  perform meta.give_replica_identity(c.oid)
  from pg_class as c join pg_namespace as n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p') and pg_has_role(c.relowner, 'usage')
    and (n.nspname = any (c_schemas) or coalesce(pg_partition_root(c.oid), c.oid::regclass) in (
      select to_regclass(unnest(targets)) from meta.etl_task_config));
end $$;
