-- The query for what meta.log_shard_rows takes of some rows r. It gives NULL for more than a model would trace.
create or replace function meta.shard_log_sql(p_columns text[], p_rows text)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select format($sql$
    select case when count(*) <= 50000 then jsonb_agg(jsonb_build_object(%s, 'strata exact', true)) end
    from (select distinct %s from %s limit 50001) as r$sql$,
    string_agg(format('%1$L, r.%1$I', name), ', '), meta.column_list(p_columns, 'r.'), p_rows)
  from unnest(p_columns) as name
$$;
