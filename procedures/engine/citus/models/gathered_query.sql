-- The query that a model's procedure runs: the declared one, with temporary tables in place of distributed ones.
create or replace function meta.gathered_query(p_model meta.etl_model, p_query meta.model_query)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_clock_word constant text := '''(now|today|tomorrow|yesterday)''';
  v_sql text := p_query.sql;
  v_table_name text;
begin
  if p_model.gathered_tables = '{}' then
    return p_model.query;
  end if;
  -- Tables can be replaced only in the printed query, in which such a word has become a fixed time.
  if p_model.query ~* c_clock_word and v_sql !~* c_clock_word then
    raise exception 'the model % reads a distributed table, so it cannot take the time from %: '
      'use now() or current_date', p_model.table_name, (regexp_match(p_model.query, '(' || c_clock_word || ')', 'i'))[1]
      using errcode = 'feature_not_supported';
  end if;
  foreach v_table_name in array p_model.gathered_tables loop
    v_sql := meta.replace_table(v_sql, v_table_name, meta.gathered_name(p_model, v_table_name));
  end loop;
  return v_sql;
end $$;
