-- Refuses to retry a request whose files were in the hands of the command that made it.
create or replace function meta.check_needs_no_files(p_request meta.etl_request)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if p_request.params ->> 'data_source' = 'online' or p_request.has_inputs and exists (
    select from meta.etl_run where request_id = p_request.request_id and is_problem and input is not null)
  then
    raise exception 'the request % needs files that only its command held: run that command again', p_request.request_id
      using errcode = 'object_not_in_prerequisite_state';
  end if;
end $$;
