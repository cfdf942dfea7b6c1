create or replace view etl.status as
select s.pipeline, s.site_id, s.time_zone,
  case
    when f.kinds && '{failure,token,schedule}' then 'failing'
    when f.kinds && '{no_worker,no_token}' then 'waiting'
    when w.open_requests > 0 then 'updating'
    when f.kinds is not null then 'stale'
    when c.last_success_at is null then 'empty'
    else 'fresh'
  end as state,
  coalesce(
    (select min(k.last_end) from meta.fetch_cursors as k where k.pipeline = s.pipeline and k.site_id = s.site_id),
    c.covered_to) as data_through,
  c.last_success_at, w.open_requests,
  (select min(d.next_at) from etl.schedules as d
   where d.pipeline = s.pipeline and d.site_id = s.site_id and d.waiting_for is null) as next_scheduled_at
from etl.sites as s
left join (
  select pipeline, site_id, array_agg(kind) as kinds from etl.findings where is_fault group by pipeline, site_id
) as f using (pipeline, site_id)
cross join lateral (
  select count(*) as open_requests from meta.etl_request_site as p
  where p.pipeline = s.pipeline and p.site_id = s.site_id) as w
cross join lateral (
  select max(k.updated_at) as last_success_at,
    -- Only the tasks where data enters: later ones may reach past its last day.
    max(upper(k.covered)) filter (where t.kind <> 'transform' or t.is_windowed and t.reach = '{}' and not exists (
      select from meta.etl_dependency as d join meta.etl_task_config as o on o.task_code = d.source
      where d.task_code = t.task_code and o.pipeline = t.pipeline)) as covered_to
  from meta.etl_cursor as k
  join meta.etl_task_config as t using (task_code)
  where t.pipeline = s.pipeline and k.site_id = s.site_id) as c;
comment on view etl.status is
  'One row per site: fresh, updating, waiting, stale, failing or empty, and how far its data reaches. etl.findings '
  'says why.';
