-- Brings meta.etl_table in line with the targets of some tasks, or of all. Fetches always count, since an entity is
-- declared after its task.
create or replace function meta.link_producers(p_tasks text[] default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_tasks text[] := p_tasks || array(
    select task_code from meta.etl_task_config where p_tasks is null or kind = 'fetch');
  v_shared meta.etl_table[] := array(select t from meta.etl_table as t where cardinality(producers) > 1);
begin
  with target as materialized (
    select table_oid::text as table_name, task_code from meta.task_targets
    where task_code = any (v_tasks) and table_oid is not null
  ), known as materialized (
    select table_name, producers from meta.etl_table
    where p_tasks is null or producers && v_tasks or table_name in (select table_name from target)
  ), filled as (
    select table_name, array_agg(task_code order by task_code) as producers
    from (
      table target
      union
      select table_name, task_code from known, unnest(producers) as task_code
      where p_tasks is not null and task_code <> all (v_tasks)) as producer
    group by table_name
  )
  insert into meta.etl_table (table_name, producers)
  select table_name, coalesce(filled.producers, '{}')
  from filled full join known using (table_name)
  where known.producers is distinct from coalesce(filled.producers, '{}')
  on conflict (table_name) do update set producers = excluded.producers;

  perform meta.note_orphans(t.table_name, t.producers)
  from unnest(v_shared) as before join meta.etl_table as t using (table_name)
  where t.producers && before.producers and not t.producers @> before.producers
    -- The one that has left is a transform. What was imported could not be had again.
    and (table_name in (select table_name from meta.etl_left_rows) or exists (
      select from meta.transforms where task_code = any (before.producers) and task_code <> all (t.producers)));
  perform meta.drop_edit_triggers(meta.find_table(table_name)) from meta.etl_table
  where producers = '{}' and parts is not null and current_setting('strata.previewing', true) is distinct from 'true';
  update meta.etl_table set parts = null, trigger_version = null where producers = '{}' and parts is not null;
  delete from meta.etl_table where producers = '{}' and table_name not in (select table_name from meta.etl_watch);
end $$;
