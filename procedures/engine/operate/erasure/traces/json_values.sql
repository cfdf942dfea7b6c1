-- The texts and numbers in a JSON value, at any depth.
create or replace function meta.json_values(p_json jsonb)
returns text[] language sql immutable set search_path = pg_catalog, pg_temp as $$
  select array(
    select value #>> '{}'
    from jsonb_path_query(p_json, 'strict $.** ? (@.type() == "string" || @.type() == "number")') as value)
$$;
