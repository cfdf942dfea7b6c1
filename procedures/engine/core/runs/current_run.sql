-- The run that this transaction is working, or NULL.
create or replace function meta.current_run()
returns meta.etl_run language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
as $$
begin
  return (select r from meta.etl_run as r where run_id = meta.current_run_id());
end $$;
