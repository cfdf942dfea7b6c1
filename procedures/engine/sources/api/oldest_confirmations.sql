create or replace view meta.oldest_confirmations as
select t.pipeline, c.site_id, c.task_code,
  case when e.start_param is null then
    (select max(f.observed_at) from meta.etl_fetch f where f.entity = e.entity and f.site_id = c.site_id and f.complete)
  else
    (select min(f.observed_at) from meta.etl_fetch f
     where f.entity = e.entity and f.site_id = c.site_id and f.confirms is not null)
  end as confirmed_at
from meta.etl_endpoint e
join meta.etl_task_config t using (task_code)
join meta.etl_cursor c using (task_code)
where e.kind in ('list', 'report') and t.enabled;

comment on view meta.oldest_confirmations is
  'One row per site and enabled list or report that has been fetched: the source has confirmed all of its history '
  'since this moment. An older edit there has been seen. NULL if no fetch was complete.';
