-- Computes a queued run inside the caller's transaction, by the steps that a worker takes. The caller then publishes it
-- with meta.finish_run, or only looks at its rows. An error is the caller's.
create or replace function meta.compute_here(p_run_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_task_code text := (select task_code from meta.etl_run where run_id = p_run_id);
  v_scans jsonb;
begin
  if meta.has_distributed() then
    perform meta.check_joins_are_heard(meta.task(v_task_code));
  end if;
  perform meta.begin_run(p_run_id, (meta.start_attempt(p_run_id, null) ->> 'attempt')::integer);
  v_scans := meta.undeclared_scans(v_task_code);
  perform meta.call_procedure();
  perform meta.note_scanned(p_run_id, v_task_code, v_scans) where v_scans is not null;
end $$;
