-- Logs a change to a distributed table that a model reads, as a trigger would. p_rows are the old and new rows, with
-- the columns of meta.shard_log_columns. Without them, any row of the site may have changed; without that, any at all.
create or replace function meta.log_shard_rows(p_table regclass, p_site_id bigint, p_rows jsonb default null)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  insert into meta.etl_change (table_name, rows)
  select table_name, coalesce(p_rows::json,
    case when p_site_id <> 0 then json_build_array(json_build_object('site_id', p_site_id)) end)
  from meta.etl_watch
  where table_name = p_table::text and is_active and meta.lies_on_nodes(table_name)
$$;
