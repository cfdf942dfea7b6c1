-- Works one queued run's SQL inside the caller's transaction, without River. An error is the caller's.
create or replace function meta.run_here(p_run_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.begin_run(p_run_id, (meta.start_attempt(p_run_id, null) ->> 'attempt')::integer);
  perform meta.call_procedure();
  perform meta.finish_run();
  delete from river.river_job where id = (select job_id from meta.etl_run where run_id = p_run_id);
end $$;
