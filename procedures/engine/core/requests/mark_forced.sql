-- Marks what a request recomputes whether stale or not: its window, if it brings in no data or is told to;
-- everything built, if it is told to and has no window.
create or replace function meta.mark_forced(p_request meta.etl_request)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_is_told boolean := meta.is_forced(p_request.tasks, p_request.processing_mode, p_request.params);
  v_has_window boolean := coalesce(p_request.window_start, p_request.window_end) is not null;
  v_brings_data boolean;
begin
  if v_has_window then
    v_brings_data := p_request.has_inputs
      or exists (select from meta.etl_task_config where task_code = any (p_request.tasks) and kind = 'fetch');
  end if;
  if v_is_told or v_has_window and not v_brings_data and not meta.is_verifying(p_request.processing_mode) then
    -- An open end stands only for what is built, so the time up to now is named too.
    insert into meta.etl_mark (task_code, site_id, span)
    select t.task_code, s.site_id, tstzmultirange(w.span)
    from meta.open_requests as s
    cross join lateral (
      select s.span
      union all
      select tstzrange(lower(s.span), now()) where upper_inf(s.span) and lower(s.span) < now()) as w (span)
    join meta.transforms as t on t.task_code = any (p_request.tasks) and t.enabled
    where s.request_id = p_request.request_id;
  end if;
end $$;
