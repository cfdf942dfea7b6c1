-- Removes an erased person's values from what the engine has noted of its work. p_tasks are those that had them.
-- A value that others share takes their samples with it, which is the lesser harm.
create or replace function meta.erase_traces(p_traces text[], p_tasks text[], p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  -- A check may read any table, whatever its task.
  update meta.etl_check_result
  set sample = (select coalesce(jsonb_agg(line), '[]') from jsonb_path_query(sample, '$[*]') as line
      where not meta.has_trace(line, p_traces))
  where meta.has_trace(sample, p_traces);
  update meta.etl_check_result set message = meta.without_traces(message, p_traces)
  where sample is null and meta.without_traces(message, p_traces) <> message;

  update meta.etl_difference set row_key = '{}', stored = null, expected = null
  where task_code = any (p_tasks) and meta.has_trace(jsonb_build_array(row_key, stored, expected), p_traces);

  delete from meta.etl_reject as r using meta.etl_task_config as t
  where t.task_code = r.task_code and t.kind <> 'fetch' and t.task_code = any (p_tasks)
    and r.site_id = coalesce(p_site_id, r.site_id) and meta.names_erased(r.task_code, r.site_id, r.value, r.payload)
    and r.task_code not in (select task_code from meta.etl_mapping);

  update meta.etl_run set error = meta.without_traces(error, p_traces)
  where task_code = any (p_tasks) and meta.without_traces(error, p_traces) <> error;
  -- An import's keys are its own ids, such as a file's, and say nothing of a person.
  update meta.etl_run set keys = '{}'
  where task_code = any (p_tasks) and finished_at is not null and keys is not null and input is null
    and meta.has_trace(to_jsonb(keys), p_traces);
  -- Runs of earlier versions have kept their files' lines.
  update meta.etl_run set input = meta.kept_input(input, queue)
  where task_code = any (p_tasks) and finished_at is not null and input <> meta.kept_input(input, queue);
  update meta.etl_failure set error = meta.without_traces(error, p_traces)
  where task_code = any (p_tasks) and meta.without_traces(error, p_traces) <> error;
  update meta.etl_incident set message = meta.without_traces(message, p_traces)
  where task_code = any (p_tasks) and meta.without_traces(message, p_traces) <> message;
  perform meta.forget_job_errors(p_traces);
end $$;
