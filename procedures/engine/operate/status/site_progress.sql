create or replace view meta.site_progress as
with task as materialized (
  select t.task_code, t.pipeline, (e.kind = 'list' or t.kind = 'copy') and t.enabled and not t.optional as is_list,
    e.start_param is null as is_whole,
    -- Data enters by these tasks. Later ones may reach past its last day.
    t.kind <> 'transform' or t.is_windowed and t.reach = '{}' and not exists (
      select from meta.etl_dependency as d join meta.etl_task_config as o on o.task_code = d.source
      where d.task_code = t.task_code and o.pipeline = t.pipeline) as is_entry
  from meta.etl_task_config as t
  left join meta.etl_endpoint as e on e.task_code = t.task_code and e.kind <> 'embedded'
)
select t.pipeline, c.site_id, max(c.updated_at) as last_success_at,
  coalesce(
    min(case when t.is_whole then c.updated_at else c.last_end end) filter (where t.is_list),
    -- A row that is dated ahead says nothing about the time up to it, and its day stays covered when it is deleted.
    max(case when upper(c.covered) <= now() then upper(c.covered) else
      (select max(upper(stretch)) from unnest(c.covered) as stretch where lower(stretch) <= now()) end)
      filter (where t.is_entry)) as data_through
from meta.etl_cursor as c
join task as t using (task_code)
group by t.pipeline, c.site_id;
comment on view meta.site_progress is
  'One row per site at which a task has succeeded: when one last did, and the moment up to which its data is known.';
