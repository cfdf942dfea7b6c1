create or replace function etl.report(
  fetched bigint default 0, loaded bigint default 0, updated bigint default 0,
  skipped bigint default 0, rejected bigint default 0, deleted bigint default 0)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- A window's force_custom_plan would have it planned at every call.
set enable_seqscan = off -- A plan that is cached while meta.etl_run is tiny would go on reading all of it.
as $$
begin
  update meta.etl_run set
    fetched_count = coalesce(fetched_count, 0) + coalesce(fetched, 0),
    loaded_count = coalesce(loaded_count, 0) + coalesce(loaded, 0),
    updated_count = coalesce(updated_count, 0) + coalesce(updated, 0),
    skipped_count = coalesce(skipped_count, 0) + coalesce(skipped, 0),
    error_count = coalesce(error_count, 0) + coalesce(rejected, 0),
    deleted_count = coalesce(deleted_count, 0) + coalesce(deleted, 0)
  where run_id = meta.current_run_id();
end $$;
comment on function etl.report is
  'Adds to the running window''s counts. Without it, the rows written to the task''s targets are counted.';
