-- What meta.rows_written counts, for a site's shard of a distributed table. Naming the site's lock takes the query
-- to the connection that writes the shard, and the aggregate gives it a row whether or not the lock has one.
create or replace function meta.shard_rows_written(p_table regclass, p_site_id bigint, out inserted bigint, out updated bigint, out deleted bigint)
language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_shard text;
begin
  perform 'PRAGMA:disable:check'; -- plpgsql_check runs without Citus.
  execute 'select shard_name($1, get_shard_id_for_distribution_column($1, $2))' into v_shard using p_table, p_site_id;
  select pg_stat_get_xact_tuples_inserted(shard), pg_stat_get_xact_tuples_updated(shard), pg_stat_get_xact_tuples_deleted(shard)
  into inserted, updated, deleted
  from (select count(*) from meta.etl_shard_lock where site_id = p_site_id) as there, to_regclass(v_shard) as shard;
end $$;
