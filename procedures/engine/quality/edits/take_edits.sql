-- Says whether a request verifies all of a task for the sake of its edits, and notes that on them. It is called before
-- the task's runs are planned, so those see every edit that it takes. The caller holds the site's lock.
create or replace function meta.take_edits(p_request meta.etl_request, p_task_code text, p_site_id bigint)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_first meta.etl_edit;
begin
  select * into v_first from meta.etl_edit where task_code = p_task_code and site_id = p_site_id
  order by edited_at limit 1;
  if not found then
    return false;
  -- A request that is worked in a caller's transaction leaves them to the next, as does one for some days only.
  elsif current_setting('strata.own_request_id', true) <> ''
    or coalesce(p_request.window_start, p_request.window_end) is not null
    or p_task_code <> all (meta.verified_tasks(p_request.pipeline, p_request.params))
    or not meta.is_verifying(p_request.processing_mode) and meta.has_kept_windows(p_task_code, p_site_id)
  then
    return false;
  -- The task is planned for a second time, so some of its runs may be older than a new edit.
  elsif exists (
    select from meta.etl_run where request_id = p_request.request_id and task_code = p_task_code and site_id = p_site_id)
  then
    return exists (select from meta.etl_edit where task_code = p_task_code and request_id = p_request.request_id);
  end if;

  -- A reader that has run since may have seen an edit that was then undone, of which no difference would tell.
  insert into meta.etl_edit (table_name, task_code, site_id, is_deletion, edited_by, edited_at)
  select distinct v_first.table_name, task_code, p_site_id, false, v_first.edited_by, v_first.edited_at
  from meta.readers as r join meta.etl_cursor as c using (task_code)
  where r.source = p_task_code and c.site_id = p_site_id and c.updated_at > v_first.edited_at
    and v_first.request_id is null;

  update meta.etl_edit as e set request_id = p_request.request_id
  where edit_id in (
    select edit_id from meta.etl_edit where task_code = p_task_code and site_id = p_site_id for update skip locked)
    and not exists (select from meta.etl_request_site where request_id = e.request_id and site_id = p_site_id);
  return found;
end $$;
