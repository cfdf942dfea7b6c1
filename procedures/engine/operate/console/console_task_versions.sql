create or replace view meta.console_task_versions as
select t.task_code, r.routine, v.*
from meta.etl_task_config as t
cross join meta.routine_of_task(t.task_code) as r (routine)
cross join lateral (
  with kept as materialized (
    select version, is_current, drift, release_id, deployed_at, author, source
    from etl.versions where routine = r.routine
  )
  select * from kept
  union all
  -- No version is kept of a procedure that a mapping wrote, or that was made in psql and has not run.
  select meta.checksum(source), true, false, null, null, null, source from meta.definition(r.routine) as source
  where not exists (select from kept where is_current)
) as v
where r.routine is not null;
comment on view meta.console_task_versions is 'One row per task and version of its procedure.';
