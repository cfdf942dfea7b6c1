-- Enqueues what is due. The request and the next due time commit together, under one lock, so a schedule fires once
-- however many workers tick, and once however many due times have passed.
create or replace function meta.fire_schedules(p_now timestamptz)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_due record;
begin
  perform meta.hold_off_deploys();
  if not pg_try_advisory_xact_lock(meta.schedules_lock_key()) then
    return;
  end if;
  perform meta.start_schedules(p_now);

  for v_due in
    select name, site_id, next_at from etl.schedules
    where enabled and site_id is not null and coalesce(next_at <= p_now, true) and waiting_for is null
    order by next_at, name, site_id
  loop
    perform meta.fire_schedule(v_due.name, v_due.site_id, v_due.next_at, p_now);
  end loop;
end $$;

insert into meta.etl_hook values ('tick', 'meta.fire_schedules') on conflict do nothing;
