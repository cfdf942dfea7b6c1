create or replace function etl.record_rejects(entity text, rejects json)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_run meta.etl_run := meta.current_run();
begin
  if v_run.run_id is null then
    raise exception 'only a running task can record rejects' using errcode = 'object_not_in_prerequisite_state';
  end if;
  insert into meta.etl_reject (task_code, site_id, entity, record_key, field, value, reason, payload)
  select v_run.task_code, v_run.site_id, entity, r.record_key, r.field, r.value, r.reason, r.payload
  from json_to_recordset(rejects) as r (record_key text, field text, value text, reason text, payload json)
  where not exists (select from meta.etl_erasure)
    or not meta.names_erased(v_run.task_code, v_run.site_id, r.value, r.payload);
end $$;
comment on function etl.record_rejects is
  'Adds the running import''s bad records to etl.rejects: a JSON array of {record_key, field, value, reason, payload}.';
