-- Says what a check found. It quotes no row, because it goes into logs and alerts.
create or replace function meta.describe_failure(p_check meta.etl_check, p_result meta.etl_check_result)
returns text language sql immutable set search_path = pg_catalog, pg_temp as $$
  select concat_ws(': ', p_check.description, case p_check.kind
    when 'row_count' then format('%s has %s rows, and must have %s',
      p_check.target, p_result.sample #>> '{0,row_count}',
      concat_ws(' and ', 'at least ' || p_check.min_rows, 'at most ' || p_check.max_rows))
    when 'null_rate' then format('%s has NULL in %s in %s, over the %s%% allowed',
      p_check.target, c.names, c.counted, trim_scale(p_check.max_rate * 100))
    when 'unique' then format('%s repeats %s of %s', p_check.target, replace(c.counted, 'row', 'value'), c.names)
    when 'not_null' then format('%s has NULL in %s in %s', p_check.target, c.names, c.counted)
    when 'accepted_values' then format('%s has %s whose %s is none of %s',
      p_check.target, c.counted, c.names, array_to_string(p_check.accepted, ', '))
    when 'relationships' then format('%s has %s whose %s is not in %s (%s)',
      p_check.target, c.counted, c.names, p_check.parent, array_to_string(p_check.parent_columns, ', '))
    else c.counted end)
  from (
    select array_to_string(p_check.columns, ', '),
      p_result.failed_rows || case p_result.failed_rows when 1 then ' row' else ' rows' end
  ) as c (names, counted)
$$;
