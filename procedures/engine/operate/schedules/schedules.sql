create or replace view etl.schedules as
select c.name, c.cron, c.every, c.signal, c.pipeline, d.site_id,
  c.tasks, c.flow, c.layers, c.processing_mode, c.params, c.enabled,
  case when c.enabled then d.next_at end as next_at, d.last_fired_at, d.last_request_id,
  (select q.status from etl.requests as q where q.request_id = d.last_request_id) as last_status,
  case
    when not c.enabled then null
    when c.signal is not null and not exists (
      select from meta.etl_signal as g where g.name = c.name and g.site_id = d.site_id) then 'its signal'
    when c.needs_token and exists (
      select from meta.site_sources as s where s.pipeline = c.pipeline and s.site_id = d.site_id
      having not bool_or(s.has_worker)) then 'a worker with a token'
    -- Optional tasks do not count: days of receipts must not hold up today's figures.
    when (d.last_request_id, d.site_id) in (
      select request_id, site_id from meta.open_requests
      where is_new or not waiting <@ array(select task_code from meta.etl_task_config where optional)
      union all
      select request_id, site_id from meta.etl_request_task
      where task_code not in (select task_code from meta.etl_task_config where optional))
    then 'its last request'
  end as waiting_for,
  d.error
from meta.etl_schedule as c
left join meta.etl_schedule_site as d using (name)
where meta.is_among_sites(coalesce(d.site_id, c.site_id), (select meta.work_sites()));
comment on view etl.schedules is
  'One row per schedule and site: when it is next due, what it waits for besides the time, and how it last fired.';
