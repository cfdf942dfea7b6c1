create or replace view meta.task_names as
select name, t.task_code, t.pipeline
from meta.etl_task_config as t, unnest(t.aliases || array[t.task_code, t.task_group]) as name
where name is not null;
comment on view meta.task_names is 'One row per task and name that selects it: its code, its aliases and its group.';
