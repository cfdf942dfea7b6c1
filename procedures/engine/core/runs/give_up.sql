-- Ends runs that will not succeed, and gives their marks back. The caller holds their locks and their sites', and plans next.
create or replace function meta.give_up(p_run_ids bigint[], p_status text, p_error text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_task_code text;
  v_site_id bigint;
  v_request_id bigint;
begin
  insert into meta.etl_mark (task_code, site_id, span, keys, is_rebuild)
  select r.task_code, r.site_id, coalesce(r.rebuilds, tstzmultirange(r.span)), r.keys, r.rebuilds is not null
  from meta.etl_run as r join meta.etl_task_config as t using (task_code)
  where r.run_id = any (p_run_ids) and not r.is_trial and (t.grain <> 'source' or r.keys is not null);

  update meta.etl_run as r set
    status = case when t.optional and p_status = 'FAIL' then 'PARTIAL' else p_status end, is_problem = not t.optional,
    error = p_error, procedure_version = case when r.attempts > 0 then meta.procedure_version(t.procedure) end, finished_at = clock_timestamp()
  from meta.etl_task_config as t
  where r.run_id = any (p_run_ids) and t.task_code = r.task_code;

  update river.river_job set state = 'cancelled', finalized_at = now()
  where id in (select j.id from river.river_job as j join meta.etl_run as r on r.job_id = j.id
               where r.run_id = any (p_run_ids) and j.state in ('available', 'retryable', 'scheduled') for update of j skip locked);

  for v_task_code, v_site_id, v_request_id in select distinct task_code, site_id, request_id from meta.etl_run where run_id = any (p_run_ids) loop
    -- An optional task's failure would otherwise go back and forth between two requests.
    perform meta.replan_for_others(v_task_code, v_site_id, v_request_id) where p_status <> 'FAIL' or not (meta.task(v_task_code)).optional;
    perform meta.release_runs(meta.task(v_task_code), v_site_id);
  end loop;
end $$;
