-- A table's name stands for all its rows.
create function test.query(p_query text)
returns text language sql immutable as $$
  select case when p_query ~ '^\s*\S+\s*$' then 'table ' else '' end || regexp_replace(p_query, ';\s*$', '') || E'\n'
$$;
