create or replace function dws.check_view_sources(p_view_name text, p_tasks text[])
returns void language plpgsql stable set search_path = '' as $$
begin
  perform meta.check_name('DWS task behind ' || p_view_name, code, array(
    select d.source from meta.etl_dependency as d join meta.etl_task_config as t on t.task_code = d.source where d.task_code = 'DWS_MAINTENANCE'))
  from unnest(p_tasks) as code;
end $$;
comment on function dws.check_view_sources is 'Refuses a task that DWS_MAINTENANCE does not run after, since the view would silently fall behind it.';
