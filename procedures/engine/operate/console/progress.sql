create or replace view etl.progress as
select q.*, w.windows_done, w.windows_left, w.windows_failed,
  (select coalesce(sum(cardinality(s.waiting)), 0) from meta.open_requests as s
   where s.request_id = q.request_id and meta.is_among_sites(s.site_id, (select meta.work_sites()))) as tasks_waiting
from etl.requests as q
cross join lateral (
  select count(*) filter (where r.status in ('SUCC', 'PARTIAL')) as windows_done,
    count(*) filter (where r.finished_at is null or r.is_problem and r.status = 'SKIP') as windows_left,
    count(*) filter (where r.is_problem and r.status <> 'SKIP') as windows_failed
  from meta.etl_run as r
  where r.request_id = q.request_id and meta.is_among_sites(r.site_id, (select meta.work_sites()))) as w;
comment on view etl.progress is
  'etl.requests with the windows that are done, left and failed. Tasks that wait for others have no windows yet.';
