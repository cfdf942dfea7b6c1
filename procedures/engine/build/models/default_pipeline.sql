-- The pipeline of a model that names none: that of the folder being deployed, else the only one of the user's own,
-- else one named "models".
create or replace function meta.default_pipeline()
returns text language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_folder text := nullif(current_setting('strata.file', true), '')::jsonb ->> 'source';
  v_name text := coalesce(
    (select name from meta.etl_declaration where kind = 'pipeline' and source = v_folder
     order by name || '/' <> v_folder, path, name limit 1),
    (select min(name) from meta.etl_pipeline
     where name not in (
       select name from meta.etl_declaration where kind = 'pipeline' and source not like '%/')
     having count(*) = 1),
    'models');
begin
  perform etl.register_pipeline(v_name) where not exists (select from meta.etl_pipeline where name = v_name);
  return v_name;
end $$;
