-- How a column's default varies from one computation to the next:
--   with the transaction  It calls a keyword such as current_date, or a stable built-in without arguments such as now().
--   freely                It calls a volatile function such as nextval, or a user's stable one without arguments.
-- NULL if it does not. The calls are read from the parsed expression, where a literal is only bytes. pg_depend omits
-- built-in functions.
create or replace function meta.default_varies(p_default pg_node_tree) returns text
language sql stable set search_path = pg_catalog, pg_temp as $$
  select case
    when bool_or(p.provolatile = 'v' or p.pronamespace <> 'pg_catalog'::regnamespace) then 'freely'
    when count(*) > 0 or p_default::text like '%{SQLVALUEFUNCTION %' then 'with the transaction' end
  from regexp_matches(p_default::text, ':(?:op)?funcid (\d+)', 'g') as called (id)
  join pg_proc as p on p.oid = called.id[1]::oid
  where p.provolatile = 'v' or p.provolatile = 's' and p.pronargs = 0
$$;
