-- The columns that the writer is to log of a table's changed rows. NULL unless it is distributed and a model reads it.
create or replace function meta.shard_log_columns(p_table regclass)
returns text[] language sql stable set search_path = pg_catalog, pg_temp as $$
  select array_agg(distinct name) from meta.captured_columns(p_table::text) where meta.is_distributed(p_table)
$$;
