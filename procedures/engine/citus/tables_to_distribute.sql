-- The tables of distributed pipelines that are not distributed yet. One that Citus cannot split by site is left out,
-- and stays on the coordinator. meta.etl_shard_lock comes first, since the others are placed with it.
create or replace function meta.tables_to_distribute()
returns setof regclass language sql stable set search_path = pg_catalog, pg_temp as $$
  with written (name) as (
    select unnest(
      t.targets || array(select s.table_oid::text from meta.ods_storage as s where s.task_code = t.task_code))
    from meta.etl_task_config as t
    join meta.etl_pipeline as p on p.name = t.pipeline
    where p.is_distributed and t.kind not in ('copy', 'history') -- which are joined to local tables
      and t.task_code not in (select task_code from meta.etl_model)
    union
    select 'meta.etl_shard_lock'
  )
  select c.oid::regclass
  from pg_class as c
  join pg_attribute as site on site.attrelid = c.oid and site.attname = 'site_id'
  where c.oid in (select to_regclass(name) from written) and c.relkind = 'r' and not meta.is_distributed(c.oid)
    and site.atttypid = 'bigint'::regtype and site.attnotnull
    and c.oid::regclass::text not in (
      select table_name from meta.etl_watch where is_declared) -- whose triggers may be yet to come
    and not exists ( -- Foreign keys have triggers too.
      select from pg_trigger where tgrelid = c.oid and tgname <> 'strata_edit' and tgname not like 'strata\_watch\_%')
    and not exists (
      select from pg_index where indrelid = c.oid and (indisunique or indisexclusion) and site.attnum <> all (indkey))
  order by c.oid <> 'meta.etl_shard_lock'::regclass, c.oid
$$;
