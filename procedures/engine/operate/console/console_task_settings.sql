create or replace view meta.console_task_settings as
select task_code, part, setting.position, setting.key as setting, setting.value
from (
  select task_code, 'endpoint', to_json(e) from meta.etl_endpoint as e where kind <> 'embedded'
  union all
  select e.task_code, 'api', to_json(s) from meta.etl_endpoint as e join meta.etl_source as s using (source)
  where e.kind <> 'embedded'
  union all
  select task_code, 'mapping', to_json(m) from meta.etl_mapping as m
  union all
  select task_code, 'copy', to_json(c) from etl.copies as c
  union all
  select task_code, 'declaration', to_json(t) from meta.etl_task_config as t
) as declared (task_code, part, settings)
cross join json_each_text(settings) with ordinality as setting (key, value, position)
-- Left out are the engine's bookkeeping, and what may hold a secret.
where setting.key not in ('task_code', 'declared', 'linked_as', 'picked_fields', 'headers', 'token_params')
  and setting.value not in ('', '{}', '[]');
comment on view meta.console_task_settings is
  'One row per task and setting in force: of its endpoint, its API, its mapping, its copy, or the task itself.';
