-- Enqueues what is due. The request and the next due time commit together, under one lock, so a schedule fires once
-- however many workers tick, and once however many due times have passed.
create or replace function meta.fire_schedules(p_now timestamptz)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set jit = off -- Every tick calls it, and with many sites its estimates would have it compiled.
as $$
declare
  v_due record;
  v_schedule meta.etl_schedule;
  v_idle bigint[];
begin
  perform meta.hold_off_deploys();
  if not pg_try_advisory_xact_lock(meta.schedules_lock_key()) then
    return;
  end if;
  perform meta.start_schedules(p_now);

  for v_due in
    select name, next_at, array_agg(site_id) as site_ids
    from etl.schedules as d
    where enabled and site_id is not null and coalesce(next_at <= p_now, true) and waiting_for is null
    -- Those that are next due together, too.
    group by name, next_at, case when cron is not null then (
      select time_zone from meta.etl_site as s where s.pipeline = d.pipeline and s.site_id = d.site_id) end
    order by next_at, name
  loop
    select * into v_schedule from meta.etl_schedule where name = v_due.name;
    v_idle := meta.idle_sites(v_schedule, v_due.site_ids);
    perform meta.fire_schedule(v_schedule, array[site_id], v_due.next_at, p_now)
    from (select unnest(v_due.site_ids) except select unnest(v_idle) order by 1) as own (site_id);
    perform meta.fire_schedule(v_schedule, v_idle, v_due.next_at, p_now) where v_idle <> '{}';
  end loop;
end $$;

insert into meta.etl_hook values ('tick', 'meta.fire_schedules') on conflict do nothing;
