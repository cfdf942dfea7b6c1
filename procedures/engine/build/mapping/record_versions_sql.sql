create or replace function meta.record_versions_sql(p_entity text, p_content_sql text, p_keyed boolean) returns text
language plpgsql stable set search_path = '' as $$
declare
  -- Of several rows for one key and moment, the last written holds.
  v_versions text := format($q$
    select distinct on (o.record_key, o.observed_at)
      o.record_key as _key, o.observed_at as _at, o.seq as _seq, o.fetch_id as _fetch, o.is_delete as _deleted,
      %s as _content
    from %s o %s
    order by o.record_key desc, o.observed_at desc, o.seq desc$q$,
    p_content_sql, meta.ods_history_sql(p_entity, '$1', p_with_payload => true),
    case when p_keyed then 'where o.record_key = k.key' end);
begin
  if not p_keyed then
    return v_versions;
  end if;
  -- The lateral join makes one index probe per key, whatever the statistics say.
  -- The subquery around $2 hides the number of keys from the planner, so that many get the same plan as few.
  return format($q$
    select k.key as _key, v._at, v._seq, v._fetch, v._deleted, v._content
    from (select key collate "C" as key from unnest((select $2)) key order by 1 desc) k
    cross join lateral (%s) v$q$, v_versions);
end $$;

comment on function meta.record_versions_sql is
  'The query for an entity''s versions at site $1 and, if keyed, of the distinct keys $2, each with _content: '
  'an expression over its ODS row o.';
