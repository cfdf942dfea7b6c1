create or replace function meta.row_checks(p_mapping meta.etl_mapping, p_time_zone text)
returns table (raw text, api_field text, value_sql text, check_sql text)
language plpgsql stable set search_path = '' as $$
begin
  return query
  select cell.raw, string_agg(m.api_field, ', ' order by k.n),
    format('json_build_array(%s)::text', string_agg(m.raw, ', ' order by k.n)),
    format($sql$(
      select case when (%s) is false then meta.bad_value(%s, %L) end
      from (select %s from (select %s) texts offset 0) typed)$sql$,
      rule.expression, cell.raw, 'allowed by the constraint ' || c.conname,
      string_agg(format('%s as %I', m.typed_sql, m.column_name), ', '),
      string_agg(format('%s::json ->> %s as %s', cell.raw, k.n - 1, m.raw), ', '))
  from pg_constraint c
  cross join concat('_check_', c.oid) cell (raw)
  cross join pg_get_expr(c.conbin, c.conrelid) rule (expression)
  cross join unnest(c.conkey) with ordinality k (attnum, n)
  join pg_attribute a on a.attrelid = c.conrelid and a.attnum = k.attnum
  join meta.mapped_columns(p_mapping, p_time_zone) m on m.column_name = a.attname
  where c.conrelid = p_mapping.target::regclass and c.contype = 'c' and cardinality(c.conkey) > 1
  group by cell.raw, c.conname, c.conkey, rule.expression
  having count(*) = cardinality(c.conkey);
end $$;

comment on function meta.row_checks is
  'The check constraints over several mapped columns, each as one more cell of a version: the SQL for its text, which '
  'lists those columns'' texts, and the SQL that raises if they break it.';
