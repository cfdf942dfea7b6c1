-- All of one task and site that is marked, logged or waiting to run. A caller that has the pending marks passes them.
-- It has the owner's rights, so that a role may read etl.stale.
create or replace function meta.stale_of(p_task_code text, p_site_id bigint, p_pending meta.etl_mark[] default null)
returns tstzmultirange language plpgsql stable security definer set search_path = pg_catalog, pg_temp as $$
declare
  v_task meta.etl_task_config := meta.task(p_task_code);
  v_marks meta.etl_mark[] := array(
    select m from meta.etl_mark as m where site_id = p_site_id and task_code = p_task_code and due_at <= now());
begin
  if p_pending is null
    and exists (select from meta.etl_dependency where task_code = p_task_code and source = table_name)
  then
    p_pending := array(select m from meta.pending_marks(p_task_code) as m where site_id = p_site_id);
  end if;
  return meta.stale_span(v_task, meta.site(v_task.pipeline, p_site_id), v_marks || p_pending) + (
    select coalesce(range_agg(span), '{}') from meta.etl_run
    where site_id = p_site_id and task_code = p_task_code and finished_at is null and not is_trial);
exception when external_routine_exception then
  -- A reach function failed, so any day may be stale. The next request reports the error.
  return '{(,)}';
end $$;
