-- Drops the errors that River has kept of a job, if they quote one of some values.
create or replace function meta.forget_job_errors(p_values text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  update river.river_job set errors = null where errors is not null and meta.has_trace(to_jsonb(errors), p_values);
end $$;
