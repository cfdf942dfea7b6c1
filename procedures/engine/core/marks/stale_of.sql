-- All of one task and site that is marked or waiting to run. It has the owner's rights, so that a role may read etl.stale.
create or replace function meta.stale_of(p_task_code text, p_site_id bigint)
returns tstzmultirange language plpgsql stable security definer set search_path = pg_catalog, pg_temp as $$
declare
  v_task meta.etl_task_config := meta.task(p_task_code);
begin
  return meta.stale_span(v_task, meta.site(v_task.pipeline, p_site_id), array(
      select m from meta.etl_mark as m where m.site_id = p_site_id and m.task_code = p_task_code and m.due_at <= now()))
    + (select coalesce(range_agg(r.span), '{}') from meta.etl_run as r
       where r.site_id = p_site_id and r.task_code = p_task_code and r.finished_at is null and not r.is_trial);
end $$;
