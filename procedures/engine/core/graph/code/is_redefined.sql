-- Whether a routine or view means something else than when it was last read. Printing a view locks its tables, and
-- the status waits for nobody: if one is busy, the answer is yes.
create or replace function meta.is_redefined(p_name text)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp set lock_timeout = '100ms' as $$
begin
  return meta.meaning_of(array(select definition from meta.definitions_of(p_name)))
    <> (select meaning from meta.etl_code where name = p_name);
exception when lock_not_available then
  return true;
end $$;
