-- The one place that writes a River job. River's own insert would drop the notification within its cooldown.
create or replace function meta.add_job(p_kind text, p_args jsonb, p_queue text, p_priority integer)
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_job_id bigint;
begin
  -- Attempts are counted in meta.etl_run; River's own limit only has to lie above that one.
  insert into river.river_job (kind, args, queue, priority, max_attempts)
  values (p_kind, p_args, p_queue, p_priority, 100)
  returning id into v_job_id;
  perform pg_notify('river.river_insert', json_build_object('queue', p_queue)::text);
  return v_job_id;
end $$;
