create or replace view meta.console_routines as
select r.routine, t.tasks, v.versions, v.deployed_at
from meta.etl_routine as r
left join (
  select procedure, string_agg(task_code, ', ' order by task_code) from meta.etl_task_config group by procedure
) as t (procedure, tasks) on t.procedure = split_part(r.routine, '(', 1)
left join (
  select routine, count(*), max(recorded_at) from meta.etl_routine_version group by routine
) as v (routine, versions, deployed_at) using (routine);
comment on view meta.console_routines is 'One row per deployed routine or view, with the tasks that call it.';
