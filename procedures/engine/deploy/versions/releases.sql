create or replace view etl.releases as
select release_id, checksum, release_id = max(release_id) over () as is_current,
  restored_id, changed_tasks, author, deployed_by, deployed_at
from meta.etl_release;
comment on view etl.releases is
  'One row per deploy or rollback that changed the procedures. restored_id is the release that a rollback went back '
  'to.';
