create or replace view etl.incidents as
select incident_id, pipeline, site_id, kind, subject, task_code, message,
  resolved_at is null as is_open, opened_at, resolved_at, sent_at
from meta.etl_incident;
comment on view etl.incidents is
  'One row per failure, failed check, repaired difference, ending token or stuck schedule. Each was announced once; '
  'sent_at is when a webhook took it.';
