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
  v_endpoint meta.etl_endpoint := (select e from meta.etl_endpoint e where e.entity = v_fetch.entity);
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
    select ($2).request_id, ($2).run_id, ($2).task_code, ($2).site_id, 'ods.' || ($1).entity,
      case when at.moment is not null then tstzrange(meta.window_edge(at.moment, 'day', $5, 0), meta.window_edge(at.moment, 'day', $5, 1)) end,
      case when stored.content is null then 'missing' when expected.content is null then 'extra' else 'changed' end,
      jsonb_build_object('record_key', k.record_key),
      meta.record_of(stored.payload, ($6).record_path)::jsonb, meta.record_of(expected.payload, ($6).record_path)::jsonb, judged.is_news
    from unnest($3) k (record_key)
    left join lateral %s stored on true
    cross join lateral %s expected
    cross join lateral (select expected.record_time at time zone ($5).time_zone) at (moment)
    cross join lateral (
      select stored.content is distinct from expected.content and case
        when ($6).start_param is not null then not coalesce($7 @> at.moment, true)
        when ($6).kind = 'detail' then stored.content is null
        else (stored.content is not null) = coalesce(k.record_key = any($8), false)
      end) judged (is_news)
    where not (judged.is_news and $9 = 'increment_verify')
    order by k.record_key
  $sql$, meta.version_sql(v_fetch.entity, '<=', 'o.seq < $4'), meta.version_sql(v_fetch.entity, '<='))
  using v_fetch, v_run, p_keys, p_first_seq, v_site, v_endpoint, etl.covered(v_run.task_code, v_run.site_id), v_listed_before,
    (meta.request(v_run.request_id)).processing_mode;
end $$;

comment on function meta.report_ods_differences is 'Records how these keys differed from the source before the running landing mended them.';
