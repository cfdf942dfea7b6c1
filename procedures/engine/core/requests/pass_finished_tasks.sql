-- Ends a request's wait for each started task whose runs have all ended, and says whether there was one. It waits only
-- for the runs that existed when the task started, so a steady stream of other work cannot hold it up.
create or replace function meta.pass_finished_tasks(p_part meta.etl_request_site)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  -- Unlike "not exists", a subquery with a limit is never made a join, which would read all unfinished runs.
  delete from meta.etl_request_task as s
  where s.request_id = p_part.request_id and s.site_id = p_part.site_id and (
    select true from meta.unfinished_runs as r
    where r.site_id = s.site_id and r.task_code = s.task_code
      and (r.request_id = s.request_id or r.run_id <= s.last_run_id)
    limit 1) is null;
  return found;
end $$;
