-- Writes the outcome that meta.finish_run was given into the run's row.
create or replace function meta.record_success(
  p_run meta.etl_run, p_task meta.etl_task_config, p_version text,
  p_keys text[], p_note text, p_is_partial boolean, p_is_problem boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set enable_seqscan = off -- A plan that is cached while meta.etl_run is tiny would go on reading all of it.
as $$
begin
  update meta.etl_run set
    status = case when p_is_partial or p_is_problem then 'PARTIAL' else 'SUCC' end,
    is_problem = p_is_problem and not p_task.optional,
    error = p_note,
    -- Long lists are not worth keeping, but a batch of keys must stay distinct from a window.
    keys = coalesce(p_keys, case when p_task.kind = 'fetch' and keys is not null then '{}'::text[] end),
    changes = null,
    input = meta.kept_input(input, queue),
    procedure_version = p_version,
    finished_at = clock_timestamp()
  where run_id = p_run.run_id;
end $$;
