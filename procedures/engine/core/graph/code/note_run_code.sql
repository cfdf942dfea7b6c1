-- The version of the procedure that a run has used. If its code was replaced since the last review, the run's window
-- becomes stale: should the replacement be undone before the next review, nothing else would tell of it.
create or replace function meta.note_run_code(p_run meta.etl_run, p_task meta.etl_task_config)
returns text language plpgsql set search_path = pg_catalog, pg_temp
set jit = off set enable_seqscan = off -- Every window calls it.
as $$
declare
  v_version text;
  v_touched text[];
begin
  if p_task.procedure is null then
    return null;
  end if;
  select min(c.version) filter (where name = p_task.procedure),
    array_agg(name) filter (where c.stamp is distinct from c.live_stamp)
  into v_version, v_touched
  from meta.etl_task_code as u join meta.live_code as c using (name)
  where u.task_code = p_task.task_code;

  if v_touched is not null then
    perform meta.mark_run_again(p_run), meta.review_rights();
    perform meta.keep_versions(name) from unnest(v_touched) as name;
  end if;
  return coalesce(case when v_touched is null then v_version end, meta.procedure_version(p_task.procedure));
end $$;
