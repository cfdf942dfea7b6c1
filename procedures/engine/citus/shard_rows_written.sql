-- What meta.rows_written counts, for the running window's shard of each of these tables that is distributed.
create or replace function meta.shard_rows_written(p_tables text[])
returns table (inserted bigint, updated bigint, deleted bigint)
language plpgsql set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_custom_plan -- Citus needs the site's value to plan, whatever the caller has set.
as $$
declare
  v_site_id bigint;
  v_table regclass;
  v_shard text;
begin
  if not meta.has_distributed() then
    return;
  end if;
  v_site_id := (meta.current_run()).site_id;
  for v_table in select to_regclass(name) from unnest(p_tables) as name where meta.is_distributed(to_regclass(name))
  loop
    perform 'PRAGMA:disable:check'; -- plpgsql_check runs without Citus.
    execute 'select shard_name($1, get_shard_id_for_distribution_column($1, $2))' into v_shard using v_table, v_site_id;
    -- Naming the site's lock takes the query to the connection that writes the shard, and the aggregate gives it a row
    -- whether or not the lock has one.
    select pg_stat_get_xact_tuples_inserted(shard), pg_stat_get_xact_tuples_updated(shard),
      pg_stat_get_xact_tuples_deleted(shard)
    into inserted, updated, deleted
    from (select count(*) from meta.etl_shard_lock where site_id = v_site_id) as there, to_regclass(v_shard) as shard;
    return next;
  end loop;
end $$;
