-- The run that this transaction is working, or NULL.
create or replace function meta.current_run()
returns meta.etl_run language plpgsql stable set search_path = pg_catalog, pg_temp
set enable_seqscan = off -- A plan that is cached while meta.etl_run is tiny would go on reading all of it.
as $$
begin
  return (select r from meta.etl_run as r where run_id = meta.current_run_id());
end $$;
