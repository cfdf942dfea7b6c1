create or replace function etl.mark_unchanged()
returns void language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- A window's force_custom_plan would have it planned at every call.
set enable_seqscan = off -- A plan that is cached while meta.etl_run is tiny would go on reading all of it.
as $$
begin
  update meta.etl_run set changed = '{}' where run_id = meta.current_run_id() and changed is null;
end $$;
comment on function etl.mark_unchanged is
  'Says that the running window changed nothing beyond what it passes to etl.mark_changed.';
