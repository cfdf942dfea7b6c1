create or replace view meta.declared_rights as
select distinct on (table_name) table_name, right_name
from (
  select object_name, right_name, true from meta.etl_access_rule where object_name not like '%()'
  union all
  -- A table that only stores a task's view has that view's right.
  select unnest(t.targets[2:]), r.right_name, false
  from meta.etl_access_rule as r
  join meta.etl_task_config as t on t.targets[1] = r.object_name
  join pg_catalog.pg_class as c on c.oid = to_regclass(t.targets[1]) and c.relkind = 'v'
) as rule (table_name, right_name, is_own)
order by table_name, is_own desc;
comment on view meta.declared_rights is
  'One row per table or view whose right was declared and is not derived. A NULL right keeps it to the owner.';
