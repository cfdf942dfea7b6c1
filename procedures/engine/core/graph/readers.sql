create or replace view meta.readers as
select distinct d.source, t.task_code, t.pipeline, t.grain, t.is_windowed, d.reach_days, d.reach_function,
  d.is_found or exists (select from meta.etl_short_reach as s where s.task_code = t.task_code and s.reaches_all)
    or exists (select from meta.etl_other_time as o where o.task_code = t.task_code and o.table_name = d.table_name)
    as reaches_all
from meta.etl_dependency as d
join meta.transforms as t using (task_code);
comment on view meta.readers is 'One row per task or watched table and transform that becomes stale when it changes.';
comment on column meta.readers.reaches_all is 'Nobody has said, or rightly, which of its rows a change bears on.';
