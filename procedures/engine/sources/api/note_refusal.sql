-- Many services answer only for the last weeks or months. What was fetched before stays as it is.
create or replace function meta.note_refusal(p_run_id bigint)
returns timestamptz
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
declare
  v_run meta.etl_run := (select r from meta.etl_run r where r.run_id = p_run_id);
  v_request meta.etl_request := meta.request(v_run.request_id);
  v_cursor meta.etl_cursor := (
    select c from meta.etl_cursor c where c.task_code = v_run.task_code and c.site_id = v_run.site_id);
  v_failed tstzmultirange := (
    select coalesce(range_agg(f.span), '{}') from meta.etl_failure f
    where f.site_id = v_run.site_id and f.task_code = v_run.task_code and f.kind = 'failure');
  v_start timestamptz;
begin
  if v_cursor.last_start is null or v_request.window_start is not null or v_request.processing_mode = 'full_window'
    or meta.is_verified(v_request, v_run.task_code) or not v_cursor.covered @> lower(v_run.span)
  then
    return null;
  end if;
  v_start := coalesce(
    lower(meta.missing_span(v_request.params, v_cursor, v_failed) * tstzmultirange(v_run.span)), upper(v_run.span));
  if v_start = lower(v_run.span) then
    return null;
  end if;

  update meta.etl_cursor c set refused_at = clock_timestamp(),
    refused_before = greatest(v_start, case when c.refused_at > v_request.created_at then c.refused_before end)
  where c.task_code = v_run.task_code and c.site_id = v_run.site_id;
  return v_start;
end $$;

comment on function meta.note_refusal is
  'For a fetch whose window the source has refused: if it starts with a mere second look, notes that, and returns '
  'where the part starts that it must have, or its end. Otherwise NULL, and the fetch has failed.';
