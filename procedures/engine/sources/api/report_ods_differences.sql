create or replace function meta.report_ods_differences(p_fetch_id bigint, p_first_seq bigint, p_keys text[])
returns void
language plpgsql
set search_path = pg_catalog, pg_temp
set enable_seqscan = off
set jit = off
as $$
declare
  v_run meta.etl_run := meta.current_run();
  v_fetch meta.etl_fetch := (select f from meta.etl_fetch f where f.fetch_id = p_fetch_id);
  v_site meta.etl_site := meta.site((meta.task(v_run.task_code)).pipeline, v_run.site_id);
  v_listed_before text[] := meta.fetch_keys((
    select f.fetch_id from meta.etl_fetch f
    where f.entity = v_fetch.entity and f.site_id = v_fetch.site_id and (f.observed_at, f.fetch_id) < (v_fetch.observed_at, v_fetch.fetch_id)
    order by f.observed_at desc, f.fetch_id desc
    limit 1));
begin
  -- News is what any fetch would have brought: a record outside the time covered, or a change to a whole list.
  -- increment_verify loads it without calling it a difference.
  execute format($sql$
    insert into meta.etl_difference (request_id, run_id, task_code, site_id, table_name, span, kind, row_key, stored, expected, was_stale)
    with versions as materialized (
      select k.record_key, stored.content as stored, stored.payload as stored_payload,
        expected.content as expected, expected.payload as expected_payload, expected.record_time
      from unnest($3) k (record_key)
      left join lateral (select o.*, %1$s as payload from %2$s o) stored on true
      cross join lateral (select o.*, %1$s as payload from %3$s o) expected
    )
    select ($2).request_id, ($2).run_id, ($2).task_code, ($2).site_id, 'ods.' || e.entity,
      case when at.moment is not null then tstzrange(meta.window_edge(at.moment, 'day', $5, 0), meta.window_edge(at.moment, 'day', $5, 1)) end,
      case when k.stored is null then 'missing' when k.expected is null then 'extra' else 'changed' end,
      jsonb_build_object('record_key', k.record_key),
      meta.record_of(k.stored_payload, e.record_path)::jsonb, meta.record_of(k.expected_payload, e.record_path)::jsonb, judged.is_news
    from versions k
    join meta.etl_endpoint e on e.entity = $1
    cross join lateral (select k.record_time at time zone ($5).time_zone) at (moment)
    cross join lateral (
      select k.stored is distinct from k.expected and case
        when e.start_param is not null then not coalesce($6 @> at.moment, true)
        when e.kind = 'detail' then k.stored is null
        else (k.stored is not null) = coalesce(k.record_key = any($7), false)
      end) judged (is_news)
    where not (judged.is_news and $8 = 'increment_verify')
    order by k.record_key
  $sql$, meta.payload_sql(v_fetch.entity, v_fetch.site_id::text), meta.version_sql(v_fetch, '<=', 'o.seq < $4'), meta.version_sql(v_fetch, '<='))
  using v_fetch.entity, v_run, p_keys, p_first_seq, v_site, etl.covered(v_run.task_code, v_run.site_id), v_listed_before,
    (meta.request(v_run.request_id)).processing_mode;
end $$;

comment on function meta.report_ods_differences is 'Records how these keys differed from the source before the running landing mended them.';
