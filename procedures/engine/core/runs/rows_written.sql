-- Rows inserted, updated and deleted so far, by this connection's statistics. Only a difference has a meaning.
create or replace function meta.rows_written(
  p_tables text[], out inserted bigint, out updated bigint, out deleted bigint)
language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
begin
  select
    coalesce(sum(pg_stat_get_xact_tuples_inserted(t)), 0),
    coalesce(sum(pg_stat_get_xact_tuples_updated(t)), 0),
    coalesce(sum(pg_stat_get_xact_tuples_deleted(t)), 0)
  into inserted, updated, deleted
  from unnest(p_tables) as name, to_regclass(name) as target,
    unnest(case when (select relhassubclass from pg_class where oid = target) then meta.parts_of(target)
      else array[target::oid] end) as t;

  -- Every window calls this twice, so only a database on Citus pays for the call.
  if meta.has_distributed() then
    select
      rows_written.inserted + coalesce(sum(s.inserted), 0),
      rows_written.updated + coalesce(sum(s.updated), 0),
      rows_written.deleted + coalesce(sum(s.deleted), 0)
    into inserted, updated, deleted
    from meta.shard_rows_written(p_tables) as s;
  end if;
end $$;
