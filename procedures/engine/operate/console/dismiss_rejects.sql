create or replace function etl.dismiss_rejects(task_code text, site_id bigint, record_key text default null)
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_task meta.etl_task_config := meta.task(task_code);
  v_count bigint;
begin
  perform meta.check_site(v_task.pipeline, site_id);
  update meta.etl_reject as r set superseded = true
  where r.task_code = v_task.task_code and r.site_id = site_id and not r.repaired and not r.superseded
    and (record_key is null or r.record_key = record_key);
  get diagnostics v_count = row_count;

  delete from meta.etl_failure as f
  where f.task_code = v_task.task_code and f.site_id = site_id and f.kind = 'rejected' and not exists (
    select from meta.etl_reject as r
    where r.task_code = f.task_code and r.site_id = f.site_id and not r.repaired and not r.superseded);
  return v_count;
end $$;
comment on function etl.dismiss_rejects is
  'Gives up one or all of the records that a task has set aside at a site, and returns how many. They stay in '
  'etl.rejects as superseded, and are no longer reported.';
