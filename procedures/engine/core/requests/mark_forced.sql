-- Marks what a request recomputes whether stale or not: its window, if it fetches and imports nothing or is told to;
-- everything built, if it is told to and has no window.
create or replace function meta.mark_forced(p_request meta.etl_request)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_is_told boolean := p_request.processing_mode = 'full_window' or coalesce((p_request.params ->> 'run.force_full_update')::boolean, false)
    or meta.only_checks(p_request.tasks);
  v_has_window boolean := coalesce(p_request.window_start, p_request.window_end) is not null;
begin
  if v_is_told or v_has_window and p_request.processing_mode not in ('verify_only', 'increment_verify') and not exists (
    select from meta.etl_task_config
    where task_code = any (p_request.tasks) and grain = 'source' and (planner is not null or p_request.has_inputs))
  then
    insert into meta.etl_mark (task_code, site_id, span)
    select t.task_code, s.site_id, tstzmultirange(w.span)
    from meta.etl_request_site as s, meta.etl_task_config as t,
      lateral (select s.span
               union all
               select tstzrange(lower(s.span), now()) where upper_inf(s.span) and lower(s.span) < now()) as w (span)
    where s.request_id = p_request.request_id and t.task_code = any (p_request.tasks) and t.grain <> 'source' and t.enabled;
  end if;
end $$;
