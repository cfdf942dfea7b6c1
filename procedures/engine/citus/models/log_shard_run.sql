-- Logs what a run has changed in distributed tables, unless that is known to be nothing or the writer has logged it.
create or replace function meta.log_shard_run(p_run meta.etl_run)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_task meta.etl_task_config := meta.task(p_run.task_code);
  v_has_written boolean := coalesce(
    p_run.loaded_count + p_run.updated_count + p_run.deleted_count > 0 or not isempty(p_run.changed),
    v_task.kind = 'transform');
begin
  if p_run.rebuilds is not null or v_has_written and not meta.is_plain_mapping(v_task) then
    perform meta.log_shard_change(p_run.task_code, p_run.site_id);
  end if;
end $$;
