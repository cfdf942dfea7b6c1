-- The body of a function in SQL or PL/pgSQL, without comments, strings and quotes, in lower case. NULL for any other.
create or replace function meta.function_code(p_function oid)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select meta.code_of(coalesce(pg_get_function_sqlbody(p.oid), p.prosrc))
    from pg_proc as p join pg_language as l on l.oid = p.prolang
    where p.oid = p_function and l.lanname in ('sql', 'plpgsql'));
end $$;
