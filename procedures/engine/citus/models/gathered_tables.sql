-- The distributed tables that a model's query names.
create or replace function meta.gathered_tables(p_model meta.etl_model, p_query meta.model_query)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_tables text[] := array(select name from unnest(p_query.tables) as name where meta.lies_on_nodes(name));
  v_after_only text;
begin
  if v_tables = '{}' then
    return v_tables;
  end if;
  -- meta.replace_table would leave such a table in the query.
  select min(token) into v_after_only
  from (
    select token, lag(token) over (order by place) as before from meta.sql_tokens(p_query.sql) where token !~ '^\s'
  ) as word
  where before = 'ONLY' and token = any (v_tables);
  if v_after_only is not null then
    raise exception 'the model % cannot read the distributed table % with "only": leave that word out',
      p_model.table_name, v_after_only using errcode = 'feature_not_supported';
  end if;
  return v_tables;
end $$;
