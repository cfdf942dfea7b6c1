-- Marks and runs are on the coordinator, and a site's rows on a worker. This write to that worker ties the two together:
-- Citus commits an "insert ... select" from the coordinator in two phases, so a crash keeps both or neither; and
-- the worker commits last, so whoever has this lock sees the rows behind every mark that a window has committed.
create or replace function meta.lock_shard(p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp set plan_cache_mode = force_custom_plan as $$
begin
  insert into meta.etl_shard_lock (site_id) select p_site_id on conflict (site_id) do update set locked_at = excluded.locked_at;
end $$;
