create or replace view etl.sites as
select s.pipeline, s.site_id,
  coalesce(s.time_zone, p.time_zone) as time_zone,
  coalesce(s.day_start, p.day_start) as day_start,
  s.tenant_id
from meta.etl_site as s
join meta.etl_pipeline as p on p.name = s.pipeline;
comment on view etl.sites is 'One row per site of a pipeline, with the calendar in force.';
