-- After the first success of a task at a site: if it is the site's first too, the snapshots are due there. The request
-- may have passed them and their readers already.
create or replace function meta.follow_first_success(p_run meta.etl_run, p_pipeline text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_due text[];
begin
  if exists (
    select from meta.etl_task_config as t join meta.etl_cursor as c using (task_code)
    where t.pipeline = p_pipeline and c.site_id = p_run.site_id and task_code <> p_run.task_code)
  then
    return;
  end if;
  v_due := array(select meta.mark_unbuilt_snapshots(p_pipeline, p_run.site_id));
  if v_due <> '{}' and p_run.request_id is not null then
    perform meta.take_up_again(p_run.request_id, p_run.site_id, array(
      select task_code from meta.tasks_from(v_due)
      except
      select task_code from meta.etl_request_task where request_id = p_run.request_id and site_id = p_run.site_id));
  end if;
end $$;
