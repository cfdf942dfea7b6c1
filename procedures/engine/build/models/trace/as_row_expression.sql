-- An expression of a scan with the alias r for its own, and the columns that it reads. Both are NULL unless it can be
-- worked out from a captured row alone.
create or replace function meta.as_row_expression(
  p_expression text, p_alias text, p_table text, out expression text, out columns text[])
language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_prefix text := quote_ident(p_alias) || '.';
  v_names_other_r boolean;
begin
  select string_agg(
      case when starts_with(token, v_prefix) then 'r.' || substr(token, length(v_prefix) + 1) else token end,
      '' order by place),
    array_agg(distinct (parse_ident(token))[2]) filter (where starts_with(token, v_prefix)),
    bool_or(starts_with(token, 'r.') and p_alias <> 'r')
  into expression, columns, v_names_other_r
  from meta.sql_tokens(p_expression);

  if columns is null or v_names_other_r or not meta.is_valid_query(
    format('select %s from jsonb_to_recordset(null) as r (%s)', expression, meta.captured_types_sql(p_table, columns)))
  then
    expression := null;
    columns := null;
  end if;
end $$;
