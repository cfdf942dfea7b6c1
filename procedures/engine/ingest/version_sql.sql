-- Fetches are ordered by (observed_at, fetch_id), and so are the rows that they wrote.
create or replace function meta.version_sql(p_entity text, p_comparison text, p_condition text default 'true')
returns text
language sql immutable
set search_path = pg_catalog, pg_temp
as $$
  select format($sql$(
    select o.*, coalesce(o.content_hash::text, case when not o.is_delete then 'unhashed' end) as content
    from ods.%I o
    where o.site_id = ($1).site_id and o.record_key = k.record_key and o.observed_at <= ($1).observed_at
      and (o.observed_at < ($1).observed_at or coalesce(o.fetch_id %s ($1).fetch_id, true)) and %s
    order by o.observed_at desc, o.seq desc
    limit 1
  )$sql$, p_entity, p_comparison, p_condition)
$$;

comment on function meta.version_sql is
  'A lateral subquery: the version of k.record_key just before (<) or as of (<=) the fetch $1. Its content is NULL while missing.';
