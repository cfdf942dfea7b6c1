-- Opens a window's transaction, unless the attempt was given up for dead or cancelled meanwhile.
create or replace function meta.begin_run(p_run_id bigint, p_attempt integer)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Or a new connection plans it afresh five times.
as $$
declare
  v_task_code text;
  v_site_id bigint;
  v_worker_id text;
  v_pipeline text;
begin
  perform meta.hold_off_deploys();
  select task_code, site_id, worker_id into v_task_code, v_site_id, v_worker_id from meta.etl_run
  where run_id = p_run_id and attempts = p_attempt and status = 'RUNNING' for no key update;
  if not found then
    return false;
  end if;
  if v_worker_id is not null then
    -- By this name, meta.give_way and a DBA find the window in pg_stat_activity.
    perform set_config('application_name', 'strata run ' || p_run_id, true);
  end if;
  v_pipeline := (meta.task(v_task_code)).pipeline;
  perform pg_advisory_xact_lock_shared(meta.turn_key(v_pipeline, v_site_id)),
    pg_advisory_xact_lock_shared(meta.readers_key(v_task_code));
  perform meta.await_shards(v_task_code, v_pipeline, v_site_id);

  perform set_config('strata.run_id', p_run_id::text, true),
    -- Compiling a window's statements takes longer than it saves.
    set_config('jit', 'off', true),
    -- A killed worker's statement would otherwise run on, and a vanished one's transaction stay open, with their locks.
    set_config('client_connection_check_interval', '1s', true), set_config('tcp_keepalives_idle', '10', true),
    set_config('tcp_keepalives_interval', '5', true), set_config('tcp_keepalives_count', '4', true);
  return true;
end $$;
