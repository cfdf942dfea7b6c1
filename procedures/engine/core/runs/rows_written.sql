-- Rows inserted, updated and deleted so far, by this connection's statistics. Only a difference has a meaning.
create or replace function meta.rows_written(p_tables text[], out inserted bigint, out updated bigint, out deleted bigint)
language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  select coalesce(sum(pg_stat_get_xact_tuples_inserted(t)), 0), coalesce(sum(pg_stat_get_xact_tuples_updated(t)), 0),
    coalesce(sum(pg_stat_get_xact_tuples_deleted(t)), 0)
  into inserted, updated, deleted
  from unnest(p_tables) as name,
    lateral (select to_regclass(name)::oid union all select inhrelid from pg_inherits where inhparent = to_regclass(name)) as parts (t);

  if exists (select from meta.etl_pipeline where is_distributed) then
    select inserted + coalesce(sum(s.i), 0), updated + coalesce(sum(s.u), 0), deleted + coalesce(sum(s.d), 0) into inserted, updated, deleted
    from unnest(array(select to_regclass(name) from unnest(p_tables) as name where meta.is_distributed(to_regclass(name)))) as t,
      meta.shard_rows_written(t, (meta.current_run()).site_id) as s (i, u, d);
  end if;
end $$;
