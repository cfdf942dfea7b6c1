-- The query for the rows that break a check in a span. It takes the site and the span's bounds as $1, $2 and $3.
create or replace function meta.check_sql(p_check meta.etl_check, p_site meta.etl_site, p_span tstzrange)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_columns text;
  v_rows text;
begin
  if p_check.kind = 'custom_sql' then
    return format(
      e'select q.* from (select $1 as p_site_id, $2 as p_from, $3 as p_to) as w, lateral (\n%s\n) as q', p_check.query);
  end if;
  v_columns := (select string_agg(quote_ident(name), ', ') from unnest(p_check.columns) as name);
  v_rows := meta.rows_sql(p_check.target::regclass, p_check.time_column, p_site, p_span);

  if p_check.kind = 'row_count' then
    return format(
      'select count(*) as row_count from (%s) as r having count(*) < %L::bigint or count(*) > %L::bigint',
      v_rows, p_check.min_rows, p_check.max_rows);
  elsif p_check.kind = 'null_rate' then
    return format('select * from (%1$s) as r where num_nulls(%2$s) > 0
      and (select count(*) filter (where num_nulls(%2$s) > 0) > %3$s * count(*) from (%1$s) as r)',
      v_rows, v_columns, p_check.max_rate);
  elsif p_check.kind = 'not_null' then
    return format('select * from (%s) as r where num_nulls(%s) > 0', v_rows, v_columns);
  elsif p_check.kind = 'accepted_values' then
    -- The literals have no type, so they are read as the column's.
    return format('select * from (%s) as r where %s not in (%s)', v_rows, v_columns,
      (select string_agg(quote_literal(value), ', ') from unnest(p_check.accepted) as value));
  elsif p_check.kind = 'relationships' then
    return meta.orphans_sql(p_check, p_site, v_columns, v_rows);
  elsif p_check.time_column is not null and p_check.time_column <> all (p_check.columns) then
    v_rows := meta.twins_sql(p_check, p_site, p_span, v_columns, v_rows);
  end if;
  return format(
    'select %2$s, count(*) as copies from (%1$s) as r where num_nulls(%2$s) = 0 group by %2$s having count(*) > 1',
    v_rows, v_columns);
end $$;
