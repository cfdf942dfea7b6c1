create or replace function meta.procedure_version(p_procedure text) returns text
language plpgsql stable set search_path = '' as $$
declare
  v_name text[] := parse_ident(p_procedure);
begin
  return (
    select string_agg(left(md5(p.prosrc), 12), '+' order by p.pronargs, p.prosrc)
    from pg_proc p
    where p.proname = v_name[2]::name and p.pronamespace = to_regnamespace(quote_ident(v_name[1])));
end $$;

comment on function meta.procedure_version is 'The checksum of a procedure as it is now, hot fixes included.';
