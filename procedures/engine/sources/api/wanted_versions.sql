-- Four versions of each key are compared:
--   previous  what ODS shows just before the fetch
--   original  what it showed as of the fetch before this landing, whose rows have a seq from p_first_seq on
--   shown     what it shows as of the fetch now
--   wanted    what it should show: the original for a key that the fetch listed, nothing for a deleted one,
--             and the previous for any other
create or replace function meta.wanted_versions(
  p_fetch meta.etl_fetch, p_keys text[], p_listed text[], p_deleted text[], p_first_seq bigint
) returns table (record_key text, seq bigint, record_time timestamp, is_shown boolean, is_original boolean)
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  c_is_wanted constant text := $sql$o.seq = case
    when k.record_key = any($2) then coalesce(original.seq, previous.seq)
    when k.record_key <> all($3) then previous.seq
  end$sql$;
begin
  return query execute format($sql$
    select k.record_key collate "default", wanted.seq,
      -- A deletion keeps the record's time, so that readers learn which day has lost it.
      case when wanted.seq is null then previous.record_time else wanted.record_time end,
      wanted.content is not distinct from shown.content, wanted.content is not distinct from original.content
    from (select distinct unnest($1) collate "C") k (record_key)
    left join lateral %s previous on true
    left join lateral %s original on true
    left join lateral %s shown on true
    left join lateral %s wanted on true
  $sql$,
    meta.version_sql(p_fetch, 'before'),
    meta.version_sql(p_fetch, 'as of', 'o.seq < $4'),
    meta.version_sql(p_fetch, 'as of'),
    meta.version_sql(p_fetch, 'as of', c_is_wanted))
  using p_keys, p_listed, p_deleted, p_first_seq;
end $$;

comment on function meta.wanted_versions is
  'For each key, the version that ODS should show as of a fetch (seq is NULL for none), whether it does, '
  'and whether it did before the running landing.';
