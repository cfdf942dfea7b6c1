create or replace function meta.landed_changes(p_fetch meta.etl_fetch, p_first_seq bigint, p_keys text[])
returns table (record_key text, kind text, is_same_hash boolean, stored json, expected json, record_time timestamp)
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
begin
  return query execute format($sql$
    select k.record_key,
      case when stored.content is null then 'missing' when expected.content is null then 'extra' else 'changed' end,
      stored.content is not distinct from expected.content, stored.payload, expected.payload, expected.record_time
    from unnest($1) k (record_key)
    left join lateral %s stored on true
    cross join lateral %s expected
  $sql$,
    meta.version_sql(p_fetch, 'as of', 'o.seq < $2', p_with_payload => true),
    meta.version_sql(p_fetch, 'as of', p_with_payload => true))
  using p_keys, p_first_seq;
end $$;

comment on function meta.landed_changes is
  'What ODS stored for these keys before the running landing, whose rows start at p_first_seq, and what it has now.';
