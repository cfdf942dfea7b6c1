create or replace view meta.readers as
select distinct d.source, t.task_code, t.pipeline, t.grain, t.is_windowed, d.reach_days, d.reach_function
from meta.etl_dependency as d
join meta.transforms as t using (task_code);
comment on view meta.readers is 'One row per task or watched table and transform that becomes stale when it changes.';
