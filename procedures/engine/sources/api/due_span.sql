create or replace function meta.due_span(p_request meta.etl_request, p_endpoint meta.etl_endpoint, p_site meta.etl_site, p_now timestamptz)
returns tstzmultirange
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_cursor meta.etl_cursor := (select c from meta.etl_cursor c where c.task_code = p_endpoint.task_code and c.site_id = p_site.site_id);
  v_end timestamptz := coalesce(p_request.window_end, p_now);
  v_lookback interval := make_interval(hours => (p_request.params ->> 'lookback_hours')::integer);
  v_overlap interval := make_interval(secs => coalesce((p_request.params ->> 'overlap_seconds')::integer, 3600));
  v_first_days integer := (select s.first_days from meta.etl_source s where s.source = p_endpoint.source);
  v_start timestamptz := coalesce(p_request.window_start, case
    when p_request.processing_mode = 'full_window' then v_end - coalesce(v_lookback, interval '24 hours')
    when v_cursor.last_start is null or v_cursor.last_start >= v_end
      then coalesce(v_end - v_lookback, meta.window_edge(v_end, 'day', p_site, -v_first_days))
  end);
  v_threshold timestamptz := meta.recheck_threshold(p_request.params, p_site, p_now);
  v_due tstzmultirange;
begin
  if v_start is not null then
    return tstzmultirange(tstzrange(least(v_start, v_end), v_end));
  end if;

  -- What was never covered, each gap with its overlap.
  select coalesce(range_agg(tstzrange(lower(gap) - v_overlap, upper(gap))), '{}') into v_due
  from unnest(tstzmultirange(tstzrange(v_cursor.last_start, null)) - v_cursor.covered) gap;

  -- Edits do not show in a filter on time, so this month and last are fetched again once a day.
  select v_due + v_cursor.covered * tstzmultirange(tstzrange(meta.window_edge(p_now, 'month', p_site, -1), null))
    - (coalesce(range_agg(f.covered) filter (where f.covered is not null), '{}') - v_due)
  into v_due
  from meta.etl_fetch f
  where f.entity = p_endpoint.entity and f.site_id = p_site.site_id and f.observed_at >= v_threshold;

  -- A worker's request leaves the past to a backfill that is under way, or today's figures would wait for it.
  if p_request.queue is null then
    select v_due - coalesce(range_agg(r.span), '{}') * tstzmultirange(tstzrange(null, meta.window_edge(p_now, 'day', p_site, -1)))
    into v_due
    from meta.etl_run r
    where r.site_id = p_site.site_id and r.task_code = p_endpoint.task_code and r.finished_at is null and r.queue is not null;
  end if;

  if meta.is_verified(p_request, p_endpoint.task_code) then
    v_due := v_due + v_cursor.covered * tstzmultirange(tstzrange(v_end - v_lookback, null));
  end if;
  return v_due * tstzmultirange(tstzrange(null, v_end));
end $$;

comment on function meta.due_span is 'The time that a request must fetch: its window, or else what the cursor and the daily second look call for.';
