-- Notes that a table was written outside a run, for the tasks that must look into it, at all their sites. Those are its
-- own, once they have run. A history cannot be computed again, so its readers take its place.
create or replace function meta.add_edit(p_table regclass, p_is_deletion boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_names text[] := array[p_table, pg_partition_root(p_table)];
begin
  insert into meta.etl_edit (table_name, task_code, site_id, is_deletion)
  select g.table_name, t.task_code, s.site_id, p_is_deletion
  from meta.etl_table as g
  join meta.etl_task_config as own on own.task_code = any (g.producers)
  cross join lateral (
    select own.task_code, own.pipeline where own.kind in ('transform', 'copy')
    union
    select task_code, pipeline from meta.readers where source = own.task_code and own.kind = 'history') as t
  join meta.etl_site as s on s.pipeline = t.pipeline
  where (g.table_name = any (v_names) or p_table = any (g.parts)) -- It may be detached for a moment.
    and exists (select from meta.etl_cursor as c where c.task_code = t.task_code)
    and not exists (
      select from meta.etl_edit as e
      where e.task_code = t.task_code and e.site_id = s.site_id and e.edited_at = now()
        and e.table_name = g.table_name and e.is_deletion = p_is_deletion and e.request_id is null);
end $$;
