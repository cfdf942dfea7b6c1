-- Compares a table's rows as just computed, p_rows, with a copy from before, for verification and preview.
-- Gives the columns that count, the key (NULL: none of use), and the query for the rows that differ. That has the jsonb
-- objects "stored" and "expected", one of them NULL if the row is missing or extra, and "row_key".
create or replace function meta.compare_with_copy(
  p_table regclass, p_rows text, p_copy regclass, p_time_column text, p_time_zone text,
  out columns text[], out key text[], out query text
) language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_difference text;
begin
  columns := meta.compared_columns(p_table, p_rows, p_copy, p_time_column, p_time_zone);
  key := (meta.describe_table(p_table)).key_columns;
  if key is null or not key <@ columns then
    key := meta.unique_key(p_table, columns, p_allows_null => true);
  end if;
  v_difference := meta.difference_sql(p_table, p_rows, meta.slice_sql(p_copy), columns, key, p_is_exact => false);

  -- As jsonb, more values are equal than as bytes, such as arrays of 1.0 and of 1.00.
  query := format($sql$
    select * from (
      select case when old_table is not null then %s end as stored,
        case when new_position is not null then %s end as expected,
        case when old_table is null then %s else %s end as row_key
      from (%s) as d offset 0
    ) as d
    where stored is distinct from expected$sql$,
    meta.object_sql('old', columns, columns), meta.object_sql('new', columns, columns),
    meta.object_sql('new', columns, coalesce(key, columns)), meta.object_sql('old', columns, coalesce(key, columns)),
    v_difference);
end $$;
