-- A history has no time column to declare, so there is nothing to advise its readers.
create or replace view meta.other_time_reads as
select t.pipeline,
  format('%s reads %s by %s, which is not its time column, so any change to that redoes all of it',
    o.task_code, o.table_name, o.time_column) as message,
  'make that its time_column, or declare a reach for it: 0 if both columns are always on the same day' as advice
from meta.etl_other_time as o
join meta.etl_task_config as t on t.task_code = o.task_code and t.enabled
where not exists (select from meta.etl_task_config as h where h.kind = 'history' and o.table_name = any (h.targets));
comment on view meta.other_time_reads is 'One row per row of meta.etl_other_time that can be helped, for etl.findings.';
