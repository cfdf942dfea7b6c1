-- The source of some routines, and of all that they call, also through views. What cannot be read stands as the word
-- "execute", since nothing tells what it runs either. A function in C that gives one value is taken to read no table.
create or replace function meta.code_behind(p_routines oid[])
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select string_agg(case
      when l.lanname in ('sql', 'plpgsql') then coalesce(pg_get_function_sqlbody(p.oid), p.prosrc)
      when l.lanname not in ('c', 'internal') or p.proretset and p.provolatile = 'v' then 'execute'
    end, e'\n;')
  from pg_proc as p join pg_language as l on l.oid = p.prolang
  where p.oid = any (array(
    select object from meta.objects_reached('pg_proc', p_routines) where class = 'pg_proc'::regclass))
$$;
