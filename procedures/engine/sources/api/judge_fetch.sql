create or replace function meta.judge_fetch(
  p_fetch meta.etl_fetch,
  p_keys text[],
  p_first_seq bigint,
  out written text[],
  out diverging text[],
  out held_back text
)
language plpgsql
set search_path = pg_catalog, pg_temp
set enable_seqscan = off
set jit = off
as $$
declare
  v_listed text[] := meta.fetch_keys(p_fetch.fetch_id);
  v_missing text[] := meta.deletable_keys(p_fetch, v_listed);
  v_in_range bigint;
begin
  if cardinality(v_missing) > 20 and not p_fetch.allow_mass_delete then
    v_in_range := cardinality(meta.deletable_keys(p_fetch, '{}'));
    if cardinality(v_missing) * 2 > v_in_range then
      held_back := format(
        '%s of the %s %s records in range are missing from %s, so none was deleted. If they are really gone, '
        'load it again with --set run.snapshot_allow_mass_delete=true',
        cardinality(v_missing), v_in_range, p_fetch.entity,
        case p_fetch.source when 'api' then 'the API''s answer' else p_fetch.source end);
    end if;
  end if;

  if cardinality(p_keys) + cardinality(v_missing) = 0 then
    select '{}'::text[], '{}'::text[] into written, diverging;
    return;
  end if;

  -- A listed key has the content that ODS showed at this fetch before the landing began.
  -- Any other key is deleted, or keeps its previous version.
  execute format($sql$
    with judged as (
      select k.record_key, was.content as was, shown.content as shown, wanted.content as wanted,
        wanted.is_delete, wanted.content_hash, wanted.fields, wanted.whole_payload, wanted.template_id, wanted.template_values,
        coalesce(wanted.record_time, case when wanted.seq is null then previous.record_time end) as record_time
      from (select unnest($2) collate "C" union select unnest($3)) k (record_key)
      left join lateral %2$s previous on true
      left join lateral %3$s was on true
      left join lateral %4$s shown on true
      left join lateral %5$s wanted on true
    ), appended as (
      insert into %1$s (site_id, record_key, observed_at, is_delete, content_hash, record_time, fetch_id, source,
        fields, whole_payload, template_id, template_values)
      select $1, record_key, $7, coalesce(is_delete, true), content_hash, record_time,
        $8, case $9 when 'api' then 'api' else 'file' end, fields, whole_payload, template_id, template_values
      from judged
      where wanted is distinct from shown
      returning record_key
    )
    select array(select record_key from appended), array(select record_key from judged where wanted is distinct from was)
  $sql$, meta.ods_rows(p_fetch.entity),
    meta.version_sql(p_fetch, '<'),
    meta.version_sql(p_fetch, '<=', 'o.seq < $4'),
    meta.version_sql(p_fetch, '<='),
    meta.version_sql(p_fetch, '<=', $sql$o.seq = case
      when k.record_key = any($5) then coalesce(was.seq, previous.seq)
      when $6 or k.record_key <> all($3) then previous.seq
    end$sql$))
  into written, diverging
  using p_fetch.site_id, p_keys, v_missing, p_first_seq, v_listed, held_back is not null,
    p_fetch.observed_at, p_fetch.fetch_id, p_fetch.source;
end $$;

comment on function meta.judge_fetch is
  'Appends the deletions and corrections that a fetch implies for its missing keys and the given ones. '
  'Returns the keys written, those that still differ from what ODS showed before p_first_seq, and why deletions were held back.';
