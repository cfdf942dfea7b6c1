create or replace view etl.rejects as
select task_code, site_id, entity, record_key, field, value, reason, repaired, superseded,
  observed_at, rejected_at, payload
from meta.etl_reject;

comment on view etl.rejects is
  'Records that were set aside, with the field, its value and the reason. Those marked repaired were loaded.';
