-- If a request's runs have found undeclared reads, it takes up their tasks again when its last site ends. It is then
-- admitted anew, which makes those reads dependencies, and redoes what was missed. That may need triggers, so a request
-- that is worked in a caller's transaction leaves it to the next.
create or replace function meta.reopen_for_reads(p_request_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_tasks text[] := array(
    select task_code from meta.etl_lineage as l
    where state = 'found'
      and (select request_id from meta.etl_run where run_id = l.run_id and worker_id is not null) = p_request_id);
begin
  if v_tasks = '{}' or exists (select from meta.etl_request_site where request_id = p_request_id) then
    return;
  end if;
  insert into meta.etl_request_site (request_id, pipeline, site_id, span, waiting)
  select q.request_id, q.pipeline, s.site_id,
    meta.parse_window(q.start_text, q.end_text, meta.site(s.pipeline, s.site_id)),
    array(select task_code from meta.tasks_from(v_tasks) where task_code = any (q.tasks))
  from meta.etl_request as q
  join meta.etl_site as s on s.pipeline = q.pipeline and s.site_id = coalesce(q.site_id, s.site_id)
  where q.request_id = p_request_id and q.outcome is null;
  perform meta.plan_soon(p_request_id);
end $$;
