create or replace view etl.versions as
with live as not materialized (
  select routine, checksum as deployed, definition, meta.checksum(definition) as checksum
  from (
    select routine, checksum from meta.etl_routine
    union all
    -- A task's routine that was made in psql.
    select distinct routine, null from meta.etl_routine_version
    where release_id is null and routine not in (select routine from meta.etl_routine)
  ) as known, meta.definition(routine) as definition
), version as (
  -- Windows that ran side by side may each have kept the same hot fix.
  select min(version_id) as version_id, routine, checksum, definition, path, release_id, min(recorded_at) as recorded_at
  from meta.etl_routine_version group by routine, checksum, definition, path, release_id
  union all
  -- A hot fix that has not been kept yet.
  select null, l.routine, l.checksum, l.definition, null, null, null from live as l
  where l.checksum <> coalesce(l.deployed, '')
    and not exists (
      select from meta.etl_routine_version as v
      where v.routine = l.routine and v.checksum = l.checksum and v.release_id is null)
), ranked as (
  select v.routine, v.checksum, v.definition, v.path, v.release_id, v.recorded_at,
    coalesce(l.checksum <> l.deployed, false) as has_drifted,
    coalesce(v.checksum = l.checksum, false) and 1 = row_number() over (
      partition by v.routine, v.checksum order by v.version_id desc nulls first) as is_current
  from version as v left join live as l using (routine)
)
select v.routine, v.checksum as version, v.is_current,
  v.is_current and v.has_drifted as drift,
  v.release_id is null as is_hot_fix,
  v.release_id, v.recorded_at as deployed_at, r.author, r.deployed_by, v.path as file, v.definition as source
from ranked as v left join meta.etl_release as r using (release_id);
comment on view etl.versions is
  'One row per version of a routine or view that was deployed or that a task uses, as etl.runs.procedure_version '
  'names it. drift marks a hot fix that is in force.';
