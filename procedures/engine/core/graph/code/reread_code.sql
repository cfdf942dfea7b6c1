-- Reads some routines and views again, and returns those that mean something else now. The caller links their tasks
-- and restates them.
create or replace function meta.reread_code(p_names text[])
returns text[] language sql set search_path = pg_catalog, pg_temp as $$
  select array(select name from unnest(p_names) as name where meta.read_code(name))
$$;
