-- Pauses between two tries at what needs meta.lock_model_table, or gives up with the last try's error.
create or replace function meta.pause_for_table(p_first_try_at timestamptz, p_error text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_patience interval := case when meta.holds_up_writers() then interval '3 s' else '30 s' end;
begin
  if clock_timestamp() > p_first_try_at + v_patience then
    raise exception '%: try again when it has ended', p_error using errcode = 'lock_not_available';
  end if;
  perform pg_sleep(0.5);
end $$;
