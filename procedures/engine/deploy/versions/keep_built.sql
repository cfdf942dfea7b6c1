-- Notes that all that some tasks have built was computed otherwise than it would be now. A preview leaves that out: it
-- would hold their cursors' locks, and so all their windows, until it ends.
create or replace function meta.keep_built(p_tasks text[])
returns void language sql set search_path = pg_catalog, pg_temp as $$
  update meta.etl_cursor set kept = covered
  where task_code = any (p_tasks) and current_setting('strata.previewing', true) is distinct from 'true'
$$;
