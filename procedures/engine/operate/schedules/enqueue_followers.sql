-- Asks for the stale tasks that follow changes, together with those that follow them. One worker at a time does so.
create or replace function meta.enqueue_followers()
returns void language plpgsql set search_path = pg_catalog, pg_temp
set jit = off -- It runs several times a second, and the estimates for its functions would have it compiled.
as $$
declare
  v_due record;
  v_request_id bigint;
begin
  if not exists (select from meta.etl_task_config where lag is not null) then
    return;
  end if;
  perform meta.hold_off_deploys();
  if not pg_try_advisory_xact_lock(hashtextextended('strata follow', 0)) then
    return;
  end if;

  for v_due in
    with stale as materialized (
      select t as task, s.site_id
      from (select distinct task_code, site_id from meta.etl_mark where due_at <= now()) as m
      join meta.etl_task_config as t using (task_code)
      join meta.etl_site as s on s.pipeline = t.pipeline and s.site_id = m.site_id
      where t.lag is not null
    )
    select (task).pipeline, site_id, array_agg((task).task_code) as tasks
    from stale where meta.may_follow(task, site_id) group by 1, 2
  loop
    v_request_id := meta.enqueue(v_due.pipeline, v_due.site_id, array(
      select t.task_code from meta.tasks_from(v_due.tasks) join meta.etl_task_config as t using (task_code)
      where t.pipeline = v_due.pipeline and (t.task_code = any (v_due.tasks) or meta.may_follow(t, v_due.site_id))),
      null, null, null, null, null, null);
    update meta.etl_request set requested_by = 'changes' where request_id = v_request_id;
  end loop;
  if found then
    set local synchronous_commit = off; -- If this is lost, the marks are still there.
  end if;
end $$;
