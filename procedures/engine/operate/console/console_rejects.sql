create or replace view meta.console_rejects as
select t.pipeline, r.site_id, r.task_code, r.entity, r.record_key, r.field, r.value, r.reason, r.repaired, r.superseded,
  r.rejected_at, r.entity in (select entity from meta.etl_endpoint) as is_fetched,
  meta.reject_day(r.entity, meta.site(t.pipeline, r.site_id), r.record_key) as day
from meta.etl_reject as r
join meta.etl_task_config as t using (task_code);
comment on view meta.console_rejects is 'etl.rejects with each record''s day, and whether it can be fetched again.';
