-- Fetches are ordered by (observed_at, fetch_id), and so are the rows that they wrote.
-- A row that was written by hand has no fetch_id, and counts as before every fetch of its moment.
create or replace function meta.version_sql(
  p_fetch meta.etl_fetch, p_when text, p_condition text default 'true', p_with_payload boolean default false
) returns text
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_moment text := quote_literal(to_json(p_fetch.observed_at) #>> '{}'); -- No DateStyle changes this spelling.
  v_is_in_time text := format(
    'o.observed_at <= %1$s and (o.observed_at < %1$s or coalesce(o.fetch_id %2$s %3$L, true))',
    v_moment, case p_when when 'before' then '<' when 'as of' then '<=' end, p_fetch.fetch_id);
begin
  return format($sql$(
    select o.*, coalesce(o.content_hash::text, case when not o.is_delete then 'unhashed' end) as content
    from %s o
    where o.record_key = k.record_key and %s and %s
    order by o.observed_at desc, o.seq desc
    limit 1
  )$sql$, meta.ods_history_sql(p_fetch.entity, p_fetch.site_id::text, p_with_payload), v_is_in_time, p_condition);
end $$;

comment on function meta.version_sql is
  'A lateral subquery: the version of k.record_key ''before'' or ''as of'' a fetch, among the rows o that meet '
  'a condition. Its column content tells versions apart, and is NULL while the record is missing.';
