-- Whether a column's default gives another value in each computation: it calls a volatile function such as nextval,
-- a stable one without arguments such as now(), or a keyword such as current_date.
-- The calls are read from the parsed expression, where a literal is only bytes. pg_depend omits built-in functions.
create or replace function meta.is_varying(p_default pg_node_tree) returns boolean
language sql stable set search_path = pg_catalog, pg_temp as $$
  select p_default::text like '%{SQLVALUEFUNCTION %' or exists (
    select from regexp_matches(p_default::text, ':(?:op)?funcid (\d+)', 'g') as called (id)
    join pg_proc as p on p.oid = called.id[1]::oid
    where p.provolatile = 'v' or p.provolatile = 's' and p.pronargs = 0)
$$;
