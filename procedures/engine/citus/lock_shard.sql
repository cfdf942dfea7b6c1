-- Marks and runs are on the coordinator, and a site's rows on a worker. This write to that worker ties the two
-- together: Citus commits an "insert ... select" from the coordinator in two phases, so a crash keeps both or neither;
-- and the worker commits last, so whoever has this lock sees the rows behind every mark that a window has committed.
create or replace function meta.lock_shard(p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not meta.has_distributed() then
    return;
  end if;
  if exists (select from meta.etl_pipeline where name = p_pipeline and is_distributed) then
    -- Citus needs the value to choose the worker, so the statement is planned with it each time.
    execute 'insert into meta.etl_shard_lock (site_id) select $1
      on conflict (site_id) do update set locked_at = excluded.locked_at' using p_site_id;
  end if;
end $$;
