create or replace view etl.copies as
select c.table_name, c.kind, c.source, c.key_columns, c.updated_column, t.pipeline, c.task_code,
  c.read_at, c.compared_at, case when c.filled_to is not null then c.filled_count end as first_copy_rows,
  c.lost_columns
from meta.etl_copy as c
join meta.etl_task_config as t on t.task_code = c.task_code and t.targets = array[c.table_name] and t.kind = c.kind;
comment on view etl.copies is
  'One row per copy or history: when its source was last read, and last read whole. first_copy_rows is set while a '
  'first copy is unfinished.';
