create or replace function meta.begin_landing(
  p_fetch meta.etl_fetch,
  p_keys text[],
  p_hashes uuid[],
  out fetch_id bigint,
  out first_seq bigint,
  out added integer[],
  out changed integer[],
  out deleted text[],
  out verify boolean
)
language plpgsql
set search_path = pg_catalog, pg_temp
set enable_seqscan = off -- Or a small table is scanned once for every key of a large fetch.
as $$
declare
  v_fetch meta.etl_fetch;
  v_held_back text;
  v_repeats boolean;
begin
  perform pg_advisory_xact_lock(hashtextextended(format('strata land %s %s', p_fetch.entity, p_fetch.site_id), 0));
  v_fetch := meta.log_fetch(p_fetch, p_keys);
  fetch_id := v_fetch.fetch_id;
  first_seq := nextval('meta.ods_seq');
  verify := exists (
    select from meta.current_run() r join meta.etl_request q using (request_id)
    where meta.is_verified(q, r.task_code));
  perform meta.review_rejects(v_fetch, p_keys, p_hashes);
  v_repeats := meta.repeats_last_fetch(v_fetch);

  -- A site's first records have nothing to be compared with.
  if meta.ods_lacks_site(v_fetch.entity, v_fetch.site_id) then
    added := array(select generate_series(0, cardinality(p_keys) - 1));
    return;
  elsif v_repeats and not verify then
    return;
  end if;

  select j.written, j.held_back into deleted, v_held_back from meta.judge_fetch(v_fetch, '{}', first_seq) j;
  if v_held_back is not null then
    raise exception '%', v_held_back using errcode = 'check_violation';
  end if;

  execute format($sql$
    select array_agg(k.n::integer - 1) filter (where shown.seq is null),
      array_agg(k.n::integer - 1) filter (where shown.seq is not null)
    from unnest($1, $2) with ordinality k (record_key, content_hash, n)
    left join lateral %s shown on true
    where shown.content_hash is distinct from k.content_hash
  $sql$, meta.version_sql(v_fetch, 'as of'))
  into added, changed using p_keys, p_hashes;
end $$;

comment on function meta.begin_landing is
  'Logs a fetch and deletes what it lacks. '
  'Returns the positions, from 0, of the records that the caller must then copy in.';
