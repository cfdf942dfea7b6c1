create or replace view etl.status as
select pipeline, site_id, time_zone, state, data_through, last_success_at, open_requests, next_scheduled_at,
  reason, oldest_confirmed_at
from etl.status_report;
comment on view etl.status is
  'One row per site: fresh, updating, waiting, stale, failing or empty, the first reason, and how far its data '
  'reaches. etl.findings has every reason.';
