create or replace view etl.console_task_days as
select s.pipeline, s.site_id, t.task_code, t.layer, kind.is_daily,
  meta.days_touched(work.failed, s.time_zone, s.day_start) as failed_days,
  meta.days_touched(work.running, s.time_zone, s.day_start) as running_days,
  meta.days_touched(work.stale + work.queued + unfetched.span, s.time_zone, s.day_start) as stale_days,
  meta.days_touched(
    case when kind.is_daily then c.covered when c.task_code is not null then '{(,)}' end,
    s.time_zone, s.day_start) as done_days
from etl.sites as s
join meta.etl_task_config as t using (pipeline)
left join meta.etl_cursor as c on c.task_code = t.task_code and c.site_id = s.site_id
cross join lateral (
  select t.is_windowed or t.kind <> 'transform'
    and not exists (
      select from meta.etl_endpoint as e
      where e.task_code = t.task_code and e.kind <> 'embedded' and e.start_param is null)
) as kind (is_daily)
cross join lateral (
  select
    (select range_agg(case when kind.is_daily then tstzrange(f.window_start, f.window_end) else '(,)' end)
     from etl.console_failures as f where f.site_id = s.site_id and f.task_code = t.task_code),
    (select coalesce(range_agg(tstzrange(w.window_start, w.window_end)), '{}')
     from etl.stale as w where w.site_id = s.site_id and w.task_code = t.task_code),
    range_agg(case when kind.is_daily then r.span else '(,)' end) filter (where r.status = 'RUNNING'),
    coalesce(range_agg(case when kind.is_daily then r.span else '(,)' end) filter (where not r.is_trial), '{}')
  from meta.etl_run as r where r.site_id = s.site_id and r.task_code = t.task_code and r.finished_at is null
) as work (failed, stale, running, queued)
-- A fetch is due from its first day on. Today counts as done once a part of it is.
cross join lateral (
  select case
    when not kind.is_daily or t.kind <> 'fetch' or not t.enabled or lower(c.covered) is null then '{}'
    else tstzmultirange(tstzrange(lower(c.covered), greatest(lower(c.covered),
      etl.day_start(etl.business_day(now(), s.time_zone, s.day_start), s.time_zone, s.day_start)
        + interval '1 microsecond'))) - c.covered
  end
) as unfetched (span);
comment on view etl.console_task_days is
  'One row per site and task: the days on which it has failed, is running, is stale and is done; the first that holds '
  'a day counts. A task that is not daily has all days or none.';
