create or replace view etl.differences as
select difference_id, request_id, run_id, task_code, site_id, table_name,
  lower(span) as window_start, upper(span) as window_end, kind, row_key,
  case when kind = 'changed'
    then array(select key from jsonb_each(expected) where value is distinct from stored -> key order by key)
  end as changed_columns,
  stored, expected, was_stale, found_at
from meta.etl_difference;
comment on view etl.differences is
  'One row per row that a verification found missing, changed or extra, as it was stored and as it should be. '
  'Each has been repaired.';
