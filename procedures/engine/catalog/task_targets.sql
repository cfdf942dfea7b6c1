create or replace view meta.task_targets as
select t.task_code, t.pipeline, t.layer, to_regclass(target) as table_oid
from meta.etl_task_config as t, unnest(t.targets) as target;
comment on view meta.task_targets is 'One row per task and table that it declares as a target.';
