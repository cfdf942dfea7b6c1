create or replace function etl.watch(table_name regclass, time_column text default null, end_column text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_had_lapsed boolean := exists (select from meta.lapsed_watches as l where l.table_name = watch.table_name::text);
  v_table regclass;
  v_event text;
  v_tables text;
begin
  perform meta.declare_time_column(table_name, 'etl.watch', time_column, end_column);
  insert into meta.etl_watch values (watch.table_name::text) on conflict do nothing;

  -- A statement fires the triggers of only the table that it names, which may be a partition.
  for v_table, v_event, v_tables in
    select * from (select meta.table_behind(table_name) union select relid from pg_partition_tree(table_name)) as t, (values
      ('insert', 'referencing new table as new_rows'), ('update', 'referencing old table as old_rows new table as new_rows'),
      ('delete', 'referencing old table as old_rows'), ('truncate', '')) as e
  loop
    execute format('create or replace trigger %I after %s on %s %s for each statement execute function meta.mark_watched(%L)',
      'strata_watch_' || v_event, v_event, v_table, v_tables, table_name::text);
  end loop;

  if v_had_lapsed then
    perform meta.mark_all_data(r, meta.site(s.pipeline, s.site_id))
    from meta.readers as r join meta.etl_site as s using (pipeline) where r.source = watch.table_name::text;
  end if;
end $$;
comment on function etl.watch is 'Lets tasks depend on a table: each change marks them at the row''s time, from there to end_column inclusive if given, or everywhere.';
