-- Enqueues what is due. The request and the next due time commit together, under one lock, so a schedule fires once
-- however many workers tick, and once however many due times have passed.
create or replace function meta.fire_schedules(p_now timestamptz)
returns void language plpgsql set search_path = pg_catalog, pg_temp set jit = off as $$
declare
  v_due record;
  v_schedule meta.etl_schedule;
  v_request_id bigint;
  v_next_at timestamptz;
  v_error text;
begin
  perform meta.hold_off_deploys();
  if not pg_try_advisory_xact_lock(hashtextextended('strata schedules', 0)) then
    return;
  end if;
  perform meta.start_schedules(p_now);

  for v_due in
    select name, site_id, next_at from etl.schedules
    where enabled and site_id is not null and coalesce(next_at <= p_now, true) and waiting_for is null order by next_at, name, site_id
  loop
    select * into v_schedule from meta.etl_schedule where name = v_due.name;
    v_request_id := null;
    v_error := null;
    v_next_at := p_now + interval '1 hour';
    begin
      v_next_at := meta.next_due(v_schedule, v_due.site_id, p_now, v_due.next_at);
      v_request_id := meta.enqueue(v_schedule.pipeline, v_due.site_id, v_schedule.tasks, v_schedule.flow, v_schedule.layers, null, null,
        v_schedule.processing_mode, v_schedule.params);
      update meta.etl_request set requested_by = 'schedule ' || v_due.name where request_id = v_request_id;
    exception
      when transaction_rollback or lock_not_available then raise;
      when others then v_error := sqlerrm; -- Its task was dropped, say. The other schedules still fire.
    end;
    delete from meta.etl_signal where name = v_due.name and site_id = v_due.site_id;
    update meta.etl_schedule_site
    set next_at = v_next_at, last_fired_at = p_now, last_request_id = v_request_id, error = v_error
    where name = v_due.name and site_id = v_due.site_id;
  end loop;
  if found then
    perform etl.prune_history();
  end if;
end $$;

insert into meta.etl_hook values ('tick', 'meta.fire_schedules') on conflict do nothing;
