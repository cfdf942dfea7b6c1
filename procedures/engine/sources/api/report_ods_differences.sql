create or replace function meta.report_ods_differences(p_fetch_id bigint, p_first_seq bigint, p_keys text[])
returns void
language plpgsql
set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_custom_plan -- Only then is v_listed_before hashed, and not searched for every key.
as $$
declare
  v_run meta.etl_run := meta.current_run();
  v_site meta.etl_site := meta.site((meta.task(v_run.task_code)).pipeline, v_run.site_id);
  v_fetch meta.etl_fetch := (select f from meta.etl_fetch f where f.fetch_id = p_fetch_id);
  v_endpoint meta.etl_endpoint := (select e from meta.etl_endpoint e where e.entity = v_fetch.entity);
  v_covered tstzmultirange := etl.covered(v_run.task_code, v_run.site_id);
  v_listed_before text[] := meta.fetch_keys((
    select f.fetch_id from meta.etl_fetch f
    where f.entity = v_fetch.entity and f.site_id = v_fetch.site_id
      and (f.observed_at, f.fetch_id) < (v_fetch.observed_at, v_fetch.fetch_id)
    order by f.observed_at desc, f.fetch_id desc
    limit 1));
  v_reports_news boolean := (meta.request(v_run.request_id)).processing_mode <> 'increment_verify';
begin
  insert into meta.etl_difference (
    request_id, run_id, task_code, site_id, table_name, span, kind, row_key, stored, expected, was_stale)
  select v_run.request_id, v_run.run_id, v_run.task_code, v_run.site_id, 'ods.' || v_fetch.entity,
    case when at.moment is not null then
      tstzrange(meta.window_edge(at.moment, 'day', v_site, 0), meta.window_edge(at.moment, 'day', v_site, 1))
    end,
    c.kind, jsonb_build_object('record_key', c.record_key),
    meta.record_of(c.stored, v_endpoint.record_path)::jsonb, meta.record_of(c.expected, v_endpoint.record_path)::jsonb,
    judged.is_news
  from meta.landed_changes(v_fetch, p_first_seq, p_keys) c
  cross join lateral (select c.record_time at time zone v_site.time_zone) at (moment)
  -- News is what any fetch would have brought, as opposed to a fault in ODS.
  cross join lateral (
    select case
      when c.is_same_hash then false -- The row was damaged.
      when v_endpoint.start_param is not null then not coalesce(v_covered @> at.moment, true)
      when v_endpoint.kind = 'detail' then c.kind = 'missing'
      -- A whole list has changed, if ODS agreed with its last fetch on whether the record exists.
      else (c.kind <> 'missing') = coalesce(c.record_key = any(v_listed_before), false)
    end) judged (is_news)
  where v_reports_news or not judged.is_news
  order by c.record_key;
end $$;

comment on function meta.report_ods_differences is
  'Records how these keys differed from the source before the running landing mended them.';
