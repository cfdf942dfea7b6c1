-- It has the owner's rights, as etl.enqueue has. It leaves the schedule's own rows alone, so that workers go on firing
-- schedules while the caller's transaction is open.
create or replace function etl.run_schedule(name text, site_id bigint default null)
returns bigint language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_schedule meta.etl_schedule := (select s from meta.etl_schedule as s where s.name = name);
  v_request_id bigint;
begin
  perform meta.check_name('schedule', coalesce(name, ''), array(select s.name from meta.etl_schedule as s));
  if site_id <> v_schedule.site_id then
    raise exception 'the schedule % is for the site %, not %', name, v_schedule.site_id, site_id
      using errcode = 'invalid_parameter_value';
  end if;
  v_request_id := meta.enqueue_scheduled(v_schedule, coalesce(site_id, v_schedule.site_id));
  update meta.etl_request as q set requested_by = format('schedule %s, run by %s', name, q.requested_by)
  where q.request_id = v_request_id;
  return v_request_id;
end $$;
comment on function etl.run_schedule is
  'Enqueues a schedule''s request now, with its own tasks, mode and params, for one or all of its sites, and returns '
  'the request id. Its next due time stays.';
