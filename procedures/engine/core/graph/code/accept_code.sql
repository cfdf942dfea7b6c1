-- Keeps the version of the code that was made or changed outside a deploy, and takes it to fit its tables as they are.
create or replace function meta.accept_code()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.keep_versions(name) from meta.etl_code where fitted_to is null;
  update meta.etl_code as c set fitted_to = meta.fit_stamp(c) where fitted_to is null;
end $$;
