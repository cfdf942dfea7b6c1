-- Brings meta.etl_failure up to date with a run that commits. The arguments are those of meta.finish_run.
-- The caller holds the site's lock.
create or replace function meta.note_outcome(
  p_run meta.etl_run, p_task meta.etl_task_config, p_fetched tstzrange, p_note text, p_is_problem boolean)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if p_is_problem then
    perform meta.note_failure(p_run, p_note);
  elsif p_run.error_count > 0
    or exists (select from meta.etl_failure where site_id = p_run.site_id and task_code = p_run.task_code)
  then
    perform meta.settle_failures(p_run, p_task, p_fetched), meta.note_rejects(p_run, p_task, p_fetched);
  end if;
end $$;
