create or replace function etl.mark_unchanged()
returns void language sql set search_path = pg_catalog, pg_temp as $$
  update meta.etl_run set changed = '{}' where run_id = meta.current_run_id() and changed is null
$$;
comment on function etl.mark_unchanged is 'Says that the running window changed nothing beyond what it passes to etl.mark_changed.';
