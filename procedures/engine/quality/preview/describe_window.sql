-- A window in its site's time, as deploy.PreviewRun has it.
create or replace function meta.describe_window(p_task_code text, p_site_id bigint, p_span tstzrange)
returns jsonb language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_zone text := (meta.site((meta.task(p_task_code)).pipeline, p_site_id)).time_zone;
begin
  return jsonb_build_object('task', p_task_code, 'site_id', p_site_id::text,
    'start', meta.local_text(lower(p_span) at time zone v_zone, 'YYYY-MM-DD HH24:MI'),
    'end', meta.local_text(upper(p_span) at time zone v_zone, 'YYYY-MM-DD HH24:MI'));
end $$;
