-- The condition that a source's row lies "after" a key, or "up to" and including it. Without a key, every row does.
-- It is spelt out column by column, since no wrapper sends a comparison of rows to its server.
create or replace function meta.key_bound_sql(p_copy meta.etl_copy, p_side text, p_key text[])
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_operator text := case p_side when 'after' then '>' else '<' end;
  v_column text;
  v_value text;
  v_condition text;
begin
  if p_key is null then
    return 'true';
  end if;
  for i in reverse cardinality(p_key) .. 1 loop
    v_column := quote_ident(p_copy.key_columns[i]);
    v_value := format('%L::%s', p_key[i], meta.column_type(p_copy.source::regclass, p_copy.key_columns[i]));
    v_condition := case
      -- The first comparison is one that an index can use.
      when v_condition is not null
        then format('%1$s %2$s= %3$s and (%1$s %2$s %3$s or %4$s)', v_column, v_operator, v_value, v_condition)
      when p_side = 'after' then format('%s > %s', v_column, v_value)
      else format('%s <= %s', v_column, v_value) end;
  end loop;
  return v_condition;
end $$;
