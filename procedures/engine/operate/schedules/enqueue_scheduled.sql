-- Enqueues the request that a schedule stands for, and returns its id.
create or replace function meta.enqueue_scheduled(p_schedule meta.etl_schedule, p_site_id bigint)
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  return meta.enqueue(p_schedule.pipeline, p_site_id, p_schedule.tasks, p_schedule.flow, p_schedule.layers,
    p_start => null, p_end => null, p_mode => p_schedule.processing_mode, p_params => p_schedule.params);
end $$;
