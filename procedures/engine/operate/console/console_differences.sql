create or replace view etl.console_differences as
select t.pipeline, d.site_id, d.request_id, d.table_name, count(*) as row_count,
  min(lower(d.span)) as window_start, max(upper(d.span)) as window_end, max(d.found_at) as found_at
from meta.etl_difference as d
left join meta.etl_task_config as t using (task_code)
where d.found_at > now() - interval '7 days'
group by t.pipeline, d.site_id, d.request_id, d.table_name;
comment on view etl.console_differences is
  'One row per verification of the last 7 days, site and table in which it found differences. It shows none of them.';
