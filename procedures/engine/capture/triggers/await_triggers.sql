-- For etl.watch and etl.unwatch: adds or drops a table's triggers in short tries, and says what is left to do.
create or replace function meta.await_triggers(p_table_name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_deadline timestamptz := clock_timestamp() + case when meta.holds_up_writers() then interval '0' else '30 s' end;
  v_is_watched boolean := exists (select from meta.etl_watch where table_name = p_table_name and is_active);
  v_function text := meta.capture_function(p_table_name);
  v_fault record;
begin
  while not (case when v_is_watched then meta.install_triggers(p_table_name)
    else meta.drop_as_guest(format('drop function if exists %s() cascade', v_function), v_function) end)
  loop
    if clock_timestamp() > v_deadline then
      raise warning '% is busy, so its triggers are left for a worker to %', p_table_name,
        case when v_is_watched then 'add. No change is lost meanwhile' else 'drop. They do nothing meanwhile' end;
      return;
    end if;
    perform pg_sleep(0.5);
  end loop;

  if not v_is_watched then
    delete from meta.etl_change where table_name = p_table_name; -- from the transactions that it waited for
  end if;
  for v_fault in select * from meta.watch_faults() where table_name = p_table_name and v_is_watched loop
    raise warning '%: %', v_fault.message, v_fault.advice;
  end loop;
end $$;
