select table_oid::text, null,
  format('the table is the target of %s; give it one task', string_agg(task_code, ' and ' order by task_code))
from meta.task_targets
group by table_oid
having count(distinct task_code) > 1
union all
select a.task_code, r.table_name, format('the task writes %s, the target of %s', r.table_name, t.task_code)
from access as a
join relation as r using (table_name)
join meta.task_targets as t on t.table_oid = r.oid
where a.access = 'write'
  and not exists (
    select from meta.task_targets as own where own.task_code = a.task_code and own.table_oid = r.oid)
