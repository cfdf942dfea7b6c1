create or replace function etl.watch(table_name regclass, time_column text default null, end_column text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_types jsonb := (select jsonb_object_agg(attname, atttypid::regtype::text) from pg_catalog.pg_attribute
                    where attrelid = table_name and attnum > 0 and not attisdropped);
  v_times text[] := array(select key from jsonb_each_text(v_types) where value ~ '^(date|timestamp)');
  v_had_lapsed boolean := exists (select from meta.lapsed_watches as l where l.table_name = watch.table_name::text);
  v_table regclass;
  v_event text;
  v_tables text;
begin
  perform meta.check_name('date or time column of ' || table_name, name, v_times)
  from unnest(array_remove(array[time_column, end_column], null)) as name;

  insert into meta.etl_watch as w
  values (watch.table_name::text, case when v_types ->> 'site_id' in ('smallint', 'integer', 'bigint', 'numeric') then 'site_id' end,
    watch.time_column, (v_types ->> watch.time_column)::regtype, watch.end_column)
  on conflict on constraint etl_watch_pkey do update
  set site_column = excluded.site_column, time_column = excluded.time_column, time_type = excluded.time_type, end_column = excluded.end_column;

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
    perform meta.mark_held(d, meta.site(s.pipeline, s.site_id))
    from meta.etl_dependency as d join meta.etl_task_config as t using (task_code) join meta.etl_site as s using (pipeline)
    where d.source = watch.table_name::text;
  end if;
end $$;
comment on function etl.watch is 'Lets tasks depend on a table: each change marks them at the row''s time, from there to end_column inclusive if given, or everywhere.';
