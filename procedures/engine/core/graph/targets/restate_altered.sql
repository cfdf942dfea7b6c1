-- Makes tasks stale whose tables have other columns: from a date on, or "all", or "none". So are their readers, since a
-- new type may have changed values that the task then finds to be right.
create or replace function meta.restate_altered(p_tasks text[], p_from text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_tasks text[] := p_tasks || array(select task_code from meta.readers where source = any (p_tasks));
begin
  perform meta.keep_built(v_tasks) where p_from <> 'all';
  perform etl.mark_stale(task_code, site_id, nullif(p_from, 'all'))
  from meta.etl_cursor where task_code = any (v_tasks) and p_from <> 'none';
end $$;
