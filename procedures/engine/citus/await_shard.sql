-- Waits until a site's worker has committed what the coordinator has, by taking its lock and letting it go.
create or replace function meta.await_shard(p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not meta.has_distributed() then
    return;
  end if;
  set local datestyle = 'ISO, YMD'; -- Citus sends parameters to its workers as text.
  begin
    perform meta.lock_shard(p_pipeline, p_site_id);
    raise sqlstate 'ST004';
  exception when sqlstate 'ST004' then
    null;
  end;
end $$;
