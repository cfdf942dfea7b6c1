-- Ends a watch, or leaves it to the models and tasks that need it. Its triggers then do nothing, until they are dropped as
-- meta.surplus_triggers.
create or replace function meta.forget_watch(p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.declare_time_column(to_regclass(p_table_name), 'etl.watch', null) where to_regclass(p_table_name) is not null;
  if exists (select from meta.needed_watches where table_name = p_table_name) then
    update meta.etl_watch
    set is_declared = false, key_column = null, parent = null, link_columns = null, parent_columns = null
    where table_name = p_table_name;
    perform meta.review_watch(p_table_name);
    return;
  end if;
  perform meta.stop_capture(p_table_name);
  delete from meta.etl_watch where table_name = p_table_name;
  perform meta.link_producers();
end $$;
