-- The relation of a name that Strata has kept. Unlike to_regclass, it does not fail in a schema that may not be
-- entered.
create or replace function meta.find_table(p_name text)
returns regclass language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return to_regclass(p_name);
exception when insufficient_privilege then
  return null;
end $$;
