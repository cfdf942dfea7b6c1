create or replace view meta.task_targets as
select t.task_code, t.pipeline, t.layer, to_regclass(target) as table_oid
from meta.etl_task_config as t,
  lateral (select unnest(t.targets) union select 'ods.' || e.entity from meta.etl_endpoint as e
    where e.task_code = t.task_code) as g (target);
comment on view meta.task_targets is
  'One row per task and table that it fills: its targets, and the entities embedded in what it fetches.';
