-- Ends a watch. Its triggers do nothing from now on, until they are dropped as meta.surplus_triggers.
create or replace function meta.forget_watch(p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.stop_capture(p_table_name);
  perform meta.declare_time_column(to_regclass(p_table_name), 'etl.watch', null) where to_regclass(p_table_name) is not null;
  delete from meta.etl_watch where table_name = p_table_name;
  perform meta.link_producers();
end $$;
