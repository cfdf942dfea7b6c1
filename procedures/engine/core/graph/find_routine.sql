-- The routine of a signature that Strata has kept. NULL if it is gone, or its schema or an argument's type is.
create or replace function meta.find_routine(p_signature text)
returns regprocedure language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return to_regprocedure(p_signature);
exception when insufficient_privilege or undefined_object or invalid_schema_name then
  return null;
end $$;
