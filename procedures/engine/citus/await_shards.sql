-- Waits until the nodes that a run reads have committed what the coordinator has, by taking their locks and letting
-- them go.
create or replace function meta.await_shards(p_task_code text, p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not meta.has_distributed() then
    return;
  end if;
  set local datestyle = 'ISO, YMD'; -- Citus sends parameters to its workers as text.
  begin
    if meta.reads_other_shards(p_task_code, p_pipeline) then
      update meta.etl_shard_lock set locked_at = locked_at;
    else
      perform meta.lock_shard(p_pipeline, p_site_id);
    end if;
    raise sqlstate 'ST004';
  exception when sqlstate 'ST004' then
    null;
  end;
end $$;
