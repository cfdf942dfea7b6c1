create or replace view etl.versions as
with live as not materialized (
  select routine, checksum as deployed, definition, meta.checksum(definition) as checksum
  from meta.etl_routine, meta.definition(routine) as definition
), version as (
  select version_id, routine, checksum, definition, path, release_id, recorded_at from meta.etl_routine_version
  union all
  -- A hot fix that no deploy has seen yet.
  select null, l.routine, l.checksum, l.definition, null, null, null from live as l
  where l.checksum <> l.deployed
    and not exists (
      select from meta.etl_routine_version as v
      where v.routine = l.routine and v.checksum = l.checksum and v.release_id is null)
), ranked as (
  select v.routine, v.checksum, v.definition, v.path, v.release_id, v.recorded_at,
    l.checksum <> l.deployed as has_drifted,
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
  'One row per version of a deployed routine or view, as etl.runs.procedure_version names it. drift marks a hot fix '
  'that is in force.';
