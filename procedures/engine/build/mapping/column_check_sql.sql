create or replace function meta.column_check_sql(p_target regclass, p_column text, p_typed_sql text, p_raw text)
returns text
language plpgsql stable set search_path = '' as $$
declare
  v_refusals text := (
    select string_agg(format('when (%s) is false then meta.bad_value(%s, %L)',
      pg_get_expr(c.conbin, c.conrelid), p_raw, 'allowed by the constraint ' || c.conname), ' ' order by c.conname)
    from pg_constraint c join pg_attribute a on a.attrelid = c.conrelid and c.conkey = array[a.attnum]
    where c.conrelid = p_target and c.contype = 'c' and a.attname = p_column::name);
begin
  if v_refusals is null then
    return p_typed_sql;
  end if;
  return format('(select case %s else %I::text end from (select %s as %2$I offset 0) typed)',
    v_refusals, p_column, p_typed_sql);
end $$;

comment on function meta.column_check_sql is
  'The SQL that raises if a text cannot be typed, or if the value breaks a check constraint on that column alone.';
