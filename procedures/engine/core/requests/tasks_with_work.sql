-- Those of a request's ready tasks that are worth planning. In most requests, most tasks have nothing to do.
create or replace function meta.tasks_with_work(p_part meta.etl_request_site, p_ready text[])
returns setof meta.etl_task_config language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  -- A verification looks at every task, and a failure must be passed on to every reader.
  v_needs_all boolean := (
    select meta.is_verifying(processing_mode) from meta.etl_request where request_id = p_part.request_id)
    or exists (select from meta.etl_run
      where request_id = p_part.request_id and site_id = p_part.site_id and is_problem);
begin
  -- "limit 1" makes each look a probe of an index. With exists, the planner may read all of the site's marks and runs.
  return query
  select * from meta.etl_task_config as t
  where t.task_code = any (p_ready) and (
    v_needs_all or t.kind <> 'transform' or not t.enabled or meta.follows_clock(t)
    or t.task_code in (select task_code from meta.etl_model where is_read_anew)
    or t.task_code in (select task_code from meta.etl_edit)
    or t.params <> '{}' and meta.is_overridden(t, p_part.request_id)
    or (select true from meta.etl_mark as m where m.site_id = p_part.site_id and m.task_code = t.task_code limit 1)
    or (select true from meta.unfinished_runs as r
      where r.site_id = p_part.site_id and r.task_code = t.task_code limit 1))
  order by t.task_code;
end $$;
