-- Plans one task of a request, and says whether the request now waits for it. A transform's marks may have been taken
-- by another request, so it waits for that one's runs too. A fetch or an import has only its own.
create or replace function meta.start_task(p_part meta.etl_request_site, p_task meta.etl_task_config)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_shares_runs boolean := p_task.kind = 'transform';
begin
  perform meta.plan_task(p_part, p_task);
  perform meta.release_runs(p_task, p_part.site_id);

  insert into meta.etl_request_task (request_id, site_id, task_code, last_run_id)
  select p_part.request_id, p_part.site_id, p_task.task_code, max(run_id) filter (where v_shares_runs)
  from meta.unfinished_runs
  where site_id = p_part.site_id and task_code = p_task.task_code and (v_shares_runs or request_id = p_part.request_id)
  having count(*) > 0;
  return found;
end $$;
