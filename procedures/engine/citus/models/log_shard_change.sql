-- Logs that any of a site's rows may have changed in a task's distributed tables.
create or replace function meta.log_shard_change(p_task_code text, p_site_id bigint)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  select meta.log_shard_rows(table_oid, p_site_id) from meta.task_targets where task_code = p_task_code
$$;
