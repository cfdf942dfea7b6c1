create or replace function etl.schedule(
  name text, cron text default null, pipeline text default null, site_id bigint default null,
  tasks text[] default null, flow text default null, layers text[] default null,
  processing_mode text default null, params jsonb default null,
  every interval default null, signal text default null, needs_token boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_schedule meta.etl_schedule := row(
    name, cron, every, signal, pipeline, site_id, tasks, flow, layers, processing_mode, params, needs_token,
    true, null::jsonb); -- enabled, deployed
begin
  v_schedule := meta.check_schedule_timing(v_schedule);
  v_schedule := meta.check_schedule_request(v_schedule);
  perform meta.note_declaration('schedule', name);
  perform meta.store_schedule(v_schedule);
end $$;
comment on function etl.schedule is
  'Declares or changes a schedule: by cron in each site''s zone, by interval, or on a signal. The other arguments are '
  'those of etl.enqueue.';
