create or replace function etl.refetch_reject(task_code text, site_id bigint, record_key text)
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_reject record;
begin
  select r.pipeline, r.day, e.task_code as fetch_code into v_reject
  from meta.console_rejects as r
  join meta.etl_endpoint as e using (entity)
  where r.task_code = upper(task_code) and r.site_id = site_id and r.record_key = record_key
  limit 1;
  if not found then
    raise exception 'the task % has set aside no fetched record % at the site %', task_code, record_key, site_id
      using errcode = 'invalid_parameter_value';
  end if;
  return etl.enqueue(v_reject.pipeline, site_id,
    meta.with_readers(v_reject.fetch_code), window_start => v_reject.day, window_end => v_reject.day + 1);
end $$;
comment on function etl.refetch_reject is
  'Fetches the day of a record that was set aside again, or what is due if it has no day, and returns the request id.';
