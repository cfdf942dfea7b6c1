create or replace function etl.unwatch(table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  -- By name, so that a table which has been dropped can be named too.
  v_name text := coalesce(to_regclass(meta.qualified(table_name))::text, meta.qualified(table_name));
  v_readers text := (select string_agg(distinct r.task_code, ', ') from meta.watch_readers as r
    where r.table_name = v_name);
begin
  perform meta.check_name('watched table', v_name, array(select w.table_name from meta.etl_watch as w));
  perform meta.stop_capture(v_name);

  if v_readers is not null then
    raise warning '% is still read by %, which no longer follow its changes', v_name, v_readers
      using hint = 'Take it out of their depends_on, or call etl.watch again.';
  elsif not exists (select from meta.etl_watch as w where w.parent = v_name) then
    perform meta.forget_watch(v_name);
  end if;
  perform meta.await_triggers(v_name);
end $$;
comment on function etl.unwatch is 'Takes Strata''s triggers off a table, and forgets what they have logged.';
