create or replace function etl.forget_rejects(task_code text, site_id bigint, payload_key text, payload_value text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_task meta.etl_task_config := meta.task(task_code);
begin
  delete from meta.etl_reject as r
  where r.task_code = v_task.task_code and r.site_id = forget_rejects.site_id
    and r.payload ->> payload_key = payload_value;
  delete from meta.etl_failure as f
  where f.task_code = v_task.task_code and f.site_id = forget_rejects.site_id and f.kind = 'rejected'
    and not exists (
      select from meta.etl_reject as r
      where r.task_code = f.task_code and r.site_id = f.site_id
        and r.rejected_at >= (select started_at from meta.etl_run where run_id = f.run_id));
end $$;
comment on function etl.forget_rejects is
  'Removes those rejects of an import whose payload has a value under a key, such as the id of a withdrawn file.';
