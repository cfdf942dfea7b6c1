-- Whether anyone but the owner has been let in. Until then, no table is classified.
create or replace function meta.has_readers()
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return exists (select from meta.etl_role_right) or exists (select from meta.console_login);
end $$;
