create or replace view etl.incidents as
select incident_id, pipeline, site_id, kind, subject, task_code,
  meta.shown_message(message, (select meta.confidential_tasks())) as message,
  resolved_at is null as is_open, opened_at, resolved_at, sent_at
from meta.etl_incident
where meta.is_among_sites(site_id, (select meta.work_sites()));
comment on view etl.incidents is
  'One row per failure, failed check, repaired difference, ending token or stuck schedule. Each was announced once; '
  'sent_at is when a webhook took it.';
