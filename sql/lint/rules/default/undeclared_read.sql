-- A table that the task itself writes, and that is nobody's target, is its own memory. A model declares nothing.
select task_code, table_name,
  format('the task reads %s, %s when that changes: %s', table_name,
    case when (task_code, table_name) in (select task_code, table_name from meta.etl_dependency)
      then 'and is redone whole' else 'but is not redone' end,
    coalesce(
      (select format('add %s to depends_on', min(t.task_code))
       from meta.task_targets as t where t.table_oid = r.oid having count(*) > 0),
      format('call etl.watch on it, and add %L to depends_on', table_name)))
from reading as r
where (is_target or (task_code, table_name, 'write') not in (table access))
  and task_code not in (select task_code from model)
  and not exists (
    select from meta.etl_dependency as d
    where d.task_code = r.task_code and not d.is_found
      and (d.table_name = r.table_name
        or d.producer in (select t.task_code from meta.task_targets as t where t.table_oid = r.oid)))
