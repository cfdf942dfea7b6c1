-- Rows inserted, updated and deleted so far, by this connection's statistics. Only a difference has a meaning.
create or replace function meta.rows_written(
  p_tables text[], out inserted bigint, out updated bigint, out deleted bigint)
language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  select coalesce(sum(w.i), 0), coalesce(sum(w.u), 0), coalesce(sum(w.d), 0) into inserted, updated, deleted
  from (
    select
      pg_stat_get_xact_tuples_inserted(t),
      pg_stat_get_xact_tuples_updated(t),
      pg_stat_get_xact_tuples_deleted(t)
    from unnest(p_tables) as name
    cross join lateral (
      select to_regclass(name)::oid union all select inhrelid from pg_inherits where inhparent = to_regclass(name)
    ) as parts (t)
    union all
    select * from meta.shard_rows_written(p_tables)
  ) as w (i, u, d);
end $$;
