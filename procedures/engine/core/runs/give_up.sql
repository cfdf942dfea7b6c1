-- Ends runs that will not succeed, and gives their marks back.
-- The caller holds their locks and their sites', and plans next.
create or replace function meta.give_up(p_run_ids bigint[], p_status text, p_error text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_ended record;
  v_task meta.etl_task_config;
begin
  -- A verification took no mark, and of the other kinds only a fetch by keys did.
  insert into meta.etl_mark (task_code, site_id, span, keys, is_rebuild)
  select r.task_code, r.site_id, meta.run_window(r), r.keys, r.rebuilds is not null
  from meta.etl_run as r join meta.etl_task_config as t using (task_code)
  where r.run_id = any (p_run_ids) and not r.is_trial and (t.kind = 'transform' or r.keys is not null);

  update meta.etl_run as r set
    status = case when t.optional and p_status = 'FAIL' then 'PARTIAL' else p_status end,
    is_problem = not t.optional,
    error = p_error,
    input = meta.kept_input(r.input, r.queue),
    procedure_version = case when r.attempts > 0 then meta.procedure_version(t.procedure) end,
    finished_at = clock_timestamp()
  from meta.etl_task_config as t
  where r.run_id = any (p_run_ids) and t.task_code = r.task_code;
  -- What is left has lost its task, and is no problem of its request.
  update meta.etl_run set status = 'SKIP', error = p_error, finished_at = clock_timestamp(),
    input = meta.kept_input(input, queue)
  where run_id = any (p_run_ids) and finished_at is null;

  perform meta.note_failure(r, case p_status when 'FAIL' then p_error end)
  from meta.etl_run as r join meta.etl_task_config using (task_code)
  where r.run_id = any (p_run_ids) and p_error <> 'cancelled';

  perform meta.cancel_jobs(array(
    select job_id from meta.jobs as j join meta.etl_run as r using (job_id)
    where r.run_id = any (p_run_ids) and j.state = 'waiting'));

  for v_ended in select distinct task_code, site_id, request_id from meta.etl_run where run_id = any (p_run_ids) loop
    select * into v_task from meta.etl_task_config where task_code = v_ended.task_code;
    continue when not found;
    -- An optional task's failure would otherwise go back and forth between two requests.
    if p_status <> 'FAIL' or not v_task.optional then
      perform meta.replan_for_others(v_ended.task_code, v_ended.site_id, v_ended.request_id);
    end if;
    perform meta.release_runs(v_task, v_ended.site_id);
  end loop;
end $$;
