-- Takes a span out of the failures of a run's task and site. NULL stands for those that have no span.
create or replace function meta.shorten_failures(p_run meta.etl_run, p_kind text, p_span tstzmultirange)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  delete from meta.etl_failure
  where site_id = p_run.site_id and task_code = p_run.task_code and kind = p_kind
    and (span <@ p_span or span is null and p_span is null);
  update meta.etl_failure set span = span - p_span
  where site_id = p_run.site_id and task_code = p_run.task_code and kind = p_kind and span && p_span;
end $$;
