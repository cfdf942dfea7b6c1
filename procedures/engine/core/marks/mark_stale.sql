create or replace function etl.mark_stale(
  task_code text, site_id bigint default null,
  window_start anycompatible default null, window_end anycompatible default null,
  not_before timestamptz default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_task meta.etl_task_config := meta.task(task_code);
begin
  if v_task.kind <> 'transform' then
    raise exception 'the task % fetches or imports, so it cannot be stale: enqueue it with a window instead',
      v_task.task_code
      using errcode = 'invalid_parameter_value';
  end if;
  insert into meta.etl_mark (task_code, site_id, span, due_at)
  select v_task.task_code, s.site_id, w.span, coalesce(not_before, '-infinity')
  from meta.etl_site as s,
    tstzmultirange(meta.parse_window(meta.moment_text(window_start), meta.moment_text(window_end),
      meta.site(s.pipeline, s.site_id))) as w (span)
  where s.pipeline = v_task.pipeline and s.site_id = coalesce(mark_stale.site_id, s.site_id)
    -- Planning cannot be taking a mark that is not yet due, so its twin is safe to leave out.
    and not exists (
      select from meta.etl_mark as m
      where m.task_code = v_task.task_code and m.site_id = s.site_id and m.span = w.span
        and m.due_at = not_before and m.due_at > clock_timestamp() + interval '1 hour');
end $$;
comment on function etl.mark_stale is
  'Makes a task itself stale in a window, now or from a later moment. An open end stands for all that the task has '
  'built.';
