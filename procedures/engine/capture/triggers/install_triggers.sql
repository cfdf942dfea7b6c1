-- One short try at giving a watched table the triggers that Strata's role may. False if the table was busy.
-- The caller commits soon: until then, the table's writers wait.
create or replace function meta.install_triggers(p_table_name text)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_statements text[];
  v_is_done boolean := true;
begin
  perform meta.lock_watch(p_table_name);
  if not exists (select from meta.etl_watch where table_name = p_table_name and is_active) then
    return true;
  end if;

  v_statements := array(select statement from meta.missing_triggers(p_table_name) where is_allowed);
  if v_statements <> '{}' then
    perform meta.write_capture_function(p_table_name);
    perform meta.displace_autovacuum(meta.table_behind(meta.find_table(p_table_name)));
    v_is_done := meta.run_as_guest(v_statements);
    update meta.etl_watch set tried_at = clock_timestamp() where table_name = p_table_name and not v_is_done;
  end if;
  perform meta.review_watch(p_table_name);
  return v_is_done;
end $$;
