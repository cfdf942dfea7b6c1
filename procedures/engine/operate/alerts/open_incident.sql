-- Opens an incident unless it is open already.
-- Any role may LISTEN, so the notification leaves the message to etl.incidents.
create or replace function meta.open_incident(
  p_pipeline text, p_site_id bigint, p_kind text, p_subject text, p_task_code text, p_message text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_longest_subject constant integer := 200; -- A notification has room for 8,000 bytes.
  v_incident_id bigint;
begin
  insert into meta.etl_incident (pipeline, site_id, kind, subject, task_code, message)
  select p_pipeline, p_site_id, p_kind, p_subject, p_task_code, p_message
  where not exists (
    select from meta.etl_incident
    where site_id = p_site_id and pipeline = p_pipeline and kind = p_kind and subject = p_subject
      and resolved_at is null)
  on conflict do nothing
  returning incident_id into v_incident_id;
  if found then
    perform pg_notify('strata_incident', json_build_object(
      'incident_id', v_incident_id, 'pipeline', p_pipeline, 'site_id', p_site_id, 'kind', p_kind,
      'subject', left(p_subject, c_longest_subject), 'task_code', p_task_code)::text);
  end if;
end $$;
