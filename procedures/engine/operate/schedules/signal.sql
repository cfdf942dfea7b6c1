create or replace function etl.signal(name text, site_id bigint default null)
returns integer language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
declare
  v_count integer;
begin
  insert into meta.etl_signal (name, site_id)
  select c.name, s.site_id
  from meta.etl_schedule as c
  join meta.etl_site as s on s.pipeline = c.pipeline and s.site_id = coalesce(c.site_id, s.site_id)
  where c.signal = signal.name and c.enabled and s.site_id = coalesce(signal.site_id, s.site_id)
    and s.site_id <@ (select meta.work_sites());
  get diagnostics v_count = row_count;
  if v_count = 0 then
    -- Not an error, which would undo the sender's own work because a schedule was paused.
    raise warning 'no schedule waits for the signal "%": see etl.schedules', concat_ws(' at site ', name, site_id);
  end if;
  return v_count;
end $$;
comment on function etl.signal is
  'Tells the schedules that wait for this signal that their data is ready, once the caller commits. Returns how many '
  'schedules and sites it reached.';
