-- Whether a task should agree with all that it reads at a site: nothing of it is stale, no change goes unnoticed,
-- and nobody has edited its tables or those that it reads.
create or replace function meta.is_at_rest(p_task_code text, p_site_id bigint)
returns boolean language sql stable set search_path = pg_catalog, pg_temp as $$
  select not exists (select from etl.stale where task_code = p_task_code and site_id = p_site_id)
    and not exists (select from meta.etl_lineage where task_code = p_task_code and state in ('found', 'unfollowed'))
    and not exists (
      select from meta.watch_faults() join meta.watch_readers using (table_name) where task_code = p_task_code)
    and not exists (
      select from meta.etl_edit
      where task_code = p_task_code or task_code in (select producer from meta.etl_dependency where task_code = p_task_code))
$$;
