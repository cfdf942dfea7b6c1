create or replace function meta.bad_values(p_typed_sql text, p_raw text, p_values text[])
returns table (value text, reason text)
language plpgsql stable set search_path = '' as $$
declare
  v_step integer := ceil(cardinality(p_values) / 16.0);
begin
  execute format('select count(%s) from unnest($1) %I', p_typed_sql, p_raw) using p_values;
exception when data_exception or raise_exception or check_violation or not_null_violation then
  if cardinality(p_values) = 1 then
    return query select p_values[1], sqlerrm;
  else
    return query
    select b.value, b.reason
    from generate_series(1, cardinality(p_values), v_step) i
    cross join meta.bad_values(p_typed_sql, p_raw, p_values[i : i + v_step - 1]) b;
  end if;
end $$;

comment on function meta.bad_values is
  'The values on which an expression over p_raw raises, and why. It splits the list until it finds them, so good '
  'values cost little.';
