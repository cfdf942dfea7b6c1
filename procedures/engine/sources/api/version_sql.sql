-- Fetches are ordered by (observed_at, fetch_id), and so are the rows that they wrote.
create or replace function meta.version_sql(p_fetch meta.etl_fetch, p_comparison text, p_condition text default 'true')
returns text
language sql stable
set search_path = pg_catalog, pg_temp
as $$
  select format($sql$(
    select o.*, coalesce(o.content_hash::text, case when not o.is_delete then 'unhashed' end) as content
    from %1$s o
    where o.site_id = %2$s and o.record_key = k.record_key and o.observed_at <= %3$L
      and (o.observed_at < %3$L or coalesce(o.fetch_id %4$s %5$L, true)) and %6$s
    order by o.observed_at desc, o.seq desc
    limit 1
  )$sql$, meta.ods_rows(p_fetch.entity), p_fetch.site_id, to_json(p_fetch.observed_at) #>> '{}', p_comparison, p_fetch.fetch_id, p_condition)
$$;

comment on function meta.version_sql is
  'A lateral subquery: the version of k.record_key just before (<) or as of (<=) a fetch. Its content is NULL while missing.';
