-- Brings up to date which views and procedures' tables may show a personal column under another name.
create or replace function meta.find_revealing()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_revealing text[] := array(select meta.revealing_targets() union select meta.revealing_views());
begin
  delete from meta.etl_revealing where table_name <> all (v_revealing);
  insert into meta.etl_revealing select unnest(v_revealing) on conflict do nothing;
end $$;
