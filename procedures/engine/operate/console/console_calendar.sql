create or replace view etl.console_calendar as
select s.pipeline, s.site_id,
  etl.business_day(
    least(now(), case when not bool_or(t.kind = 'fetch') then
      coalesce(max(upper(c.covered)) filter (where t.kind = 'import'), max(upper(c.covered)))
        - interval '1 microsecond' -- The end of what is covered is not part of it.
    end),
    s.time_zone, s.day_start) as last_day
from etl.sites as s
left join meta.etl_task_config as t using (pipeline)
left join meta.etl_cursor as c on c.task_code = t.task_code and c.site_id = s.site_id
group by s.pipeline, s.site_id, s.time_zone, s.day_start;
comment on view etl.console_calendar is
  'One row per site, with the last day worth showing: today if it fetches, else the last day that it has imported or '
  'computed.';
