-- Those of a task's marks that ask only for some keys to be redone. Each is cut to the time in which that is enough:
-- where the task's rows are there, were made by its usual code and params, and are stale for no other reason.
create or replace function meta.keyed_marks(
  p_request meta.etl_request, p_task meta.etl_task_config, p_site meta.etl_site, p_marks meta.etl_mark[])
returns meta.etl_mark[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_others meta.etl_mark[] := array(
    select m from unnest(p_marks) as m where keys is null or reach_function is distinct from 'etl.same_keys');
  v_enough tstzmultirange;
  v_mark meta.etl_mark;
  v_keyed meta.etl_mark[] := '{}';
begin
  -- A verification leaves out the windows that are redone anyway, so those must be redone whole.
  if p_task.sequential or meta.is_verifying(p_request.processing_mode)
    or exists (select from meta.etl_edit where task_code = p_task.task_code and site_id = p_site.site_id)
    or meta.is_overridden(p_task, p_request.request_id)
    or not exists (select from meta.etl_cursor where task_code = p_task.task_code and site_id = p_site.site_id)
  then
    return '{}';
  end if;
  v_enough := case when p_task.is_windowed then meta.comparable_span(p_task, p_site) else '{(,)}' end
    - meta.stale_span(p_task, p_site, v_others) - meta.elapsed_span(p_task, p_site);

  for v_mark in select * from unnest(p_marks) where keys is not null and reach_function = 'etl.same_keys' loop
    v_mark.span := v_enough * case when p_task.is_windowed
      then meta.widen(meta.widen(v_mark.span, 'day', p_site), p_task.grain, p_site) else '{(,)}' end;
    v_keyed := v_keyed || v_mark;
  end loop;
  return v_keyed;
end $$;
