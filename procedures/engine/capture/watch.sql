create or replace function etl.watch(
  table_name regclass, time_column text default null, end_column text default null, key_column text default null,
  parent regclass default null, parent_column text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_name text := table_name::text;
  v_before text := meta.watch_text(v_name);
  v_link record;
begin
  perform meta.check_watchable(table_name);
  perform meta.check_column(table_name, key_column);
  if time_column is null and end_column is not null then
    raise exception 'an end_column needs a time_column' using errcode = 'invalid_parameter_value';
  elsif time_column is not null and parent is not null then
    raise exception '% has its own time column, so it needs no parent: give one of the two', v_name
      using errcode = 'invalid_parameter_value';
  end if;
  v_link := meta.parent_link(table_name, parent, parent_column);

  perform meta.declare_time_column(table_name, 'etl.watch', time_column, end_column);
  insert into meta.etl_watch as w (table_name, key_column, parent, link_columns, parent_columns)
  values (v_name, key_column, parent::text, v_link.link_columns, v_link.parent_columns)
  on conflict on constraint etl_watch_pkey do update
  set key_column = excluded.key_column, parent = excluded.parent, link_columns = excluded.link_columns,
    parent_columns = excluded.parent_columns, is_active = true, is_declared = true, has_triggers = false
  where (w.key_column, w.parent, w.link_columns, w.parent_columns, w.is_active and w.is_declared)
    is distinct from (excluded.key_column, excluded.parent, excluded.link_columns, excluded.parent_columns, true);
  perform meta.note_declaration('watch', v_name);

  if meta.watch_text(v_name) is distinct from v_before then
    insert into meta.etl_change (table_name) values (v_name);
    perform meta.review_watch(w.table_name) from meta.watch_chain(v_name) as w; -- Its parents may have to log more.
  end if;

  -- A deploy gives tables their triggers after it has committed, so that it holds no table while it waits for another.
  if not meta.is_deploying() then
    perform meta.link_tasks() where exists (select from meta.etl_dependency as d where d.table_name = v_name);
    perform meta.await_triggers(v_name);
  end if;
end $$;
comment on function etl.watch is
  'Lets tasks depend on a table. A changed row makes them stale at its time, or its parent row''s, and names its key.';
