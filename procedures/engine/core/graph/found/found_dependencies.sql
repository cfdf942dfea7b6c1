create or replace view meta.found_dependencies as
select l.task_code, l.table_name, p.task_code as producer, coalesce(w.table_name, p.task_code) as source
from meta.etl_lineage as l
join meta.etl_table as t using (table_name)
left join meta.etl_watch as w on w.table_name = l.table_name and (w.is_declared or t.producers = '{}')
left join unnest(t.producers) as p (task_code) on true
where l.state = 'followed' and coalesce(w.table_name, p.task_code) is not null;
comment on view meta.found_dependencies is
  'One row per task and table that it depends on because its runs have read it, with the columns of '
  'meta.etl_dependency.';
