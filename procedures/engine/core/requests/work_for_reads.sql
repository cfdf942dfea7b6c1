-- If a request's runs have found undeclared reads, it takes up their tasks again when its last site ends. It is then
-- admitted anew, which makes those reads dependencies, and redoes what was missed. That may need triggers, so a request
-- that is worked in a caller's transaction leaves it to the next.
create or replace function meta.work_for_reads(p_request meta.etl_request)
returns table (site_ids bigint[], tasks text[]) language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_tasks text[] := array(
    select task_code from meta.etl_lineage as l
    where state = 'found' and p_request.request_id = (
      select request_id from meta.etl_run where run_id = l.run_id and worker_id is not null));
begin
  if v_tasks <> '{}' then
    site_ids := meta.request_sites(p_request);
    tasks := array(select task_code from meta.tasks_from(v_tasks) where task_code = any (p_request.tasks));
    return next;
  end if;
end $$;
