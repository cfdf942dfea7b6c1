-- Has a table's triggers do nothing. Unlike dropping them, that never waits for the table's users.
create or replace function meta.stop_capture(p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.lock_watch(p_table_name);
  perform meta.define_capture_function(p_table_name, 'begin return null; end');
  update meta.etl_watch set is_active = false where table_name = p_table_name;
  delete from meta.etl_change where table_name = p_table_name;
end $$;
