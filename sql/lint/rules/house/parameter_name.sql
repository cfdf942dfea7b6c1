select task_code, null, format('the parameter %s does not start with var_', name)
from task, jsonb_object_keys(params) as name
where is_own and not starts_with(name, 'var_')
