create or replace function meta.due_span(
  p_request meta.etl_request, p_endpoint meta.etl_endpoint, p_site meta.etl_site, p_now timestamptz
) returns tstzmultirange
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_cursor meta.etl_cursor := (
    select c from meta.etl_cursor c where c.task_code = p_endpoint.task_code and c.site_id = p_site.site_id);
  v_end timestamptz := coalesce(p_request.window_end, p_now);
  v_lookback interval := make_interval(hours => (p_request.params ->> 'lookback_hours')::integer);
  v_is_first boolean := v_cursor.last_start is null or v_cursor.last_start >= v_end;
  v_failed tstzmultirange := (
    select coalesce(range_agg(f.span), '{}') from meta.etl_failure f
    where f.site_id = p_site.site_id and f.task_code = p_endpoint.task_code and f.kind = 'failure');
  v_start timestamptz;
  v_due tstzmultirange;
begin
  if p_request.window_start is not null then
    v_start := p_request.window_start;
  elsif p_request.processing_mode = 'full_window' then
    v_start := v_end - coalesce(v_lookback, interval '24 hours');
  elsif v_is_first then
    select coalesce(v_end - v_lookback, meta.window_edge(v_end, 'day', p_site, -s.first_days)) into v_start
    from meta.etl_source s where s.source = p_endpoint.source;
    return (v_failed + tstzmultirange(tstzrange(v_start, null))) * tstzmultirange(tstzrange(null, v_end));
  end if;
  if v_start is not null then
    return tstzmultirange(tstzrange(least(v_start, v_end), v_end));
  end if;

  v_cursor.covered := v_cursor.covered - v_cursor.given_up;
  v_due := meta.missing_span(p_request.params, v_cursor, v_failed)
    + meta.recheck_span(p_request.params, p_endpoint, p_site, v_cursor, p_now);

  -- A worker's request leaves the past to a backfill that is under way, or today's figures would wait for it.
  if p_request.queue is null then
    v_due := v_due - meta.backfill_span(p_endpoint.task_code, p_site, p_now);
  end if;

  if meta.is_verified(p_request, p_endpoint.task_code) then -- With no lookback, the range has no start.
    v_due := v_due + v_cursor.covered * tstzmultirange(tstzrange(v_end - v_lookback, null));
  end if;
  return v_due * tstzmultirange(tstzrange(null, v_end));
end $$;

comment on function meta.due_span is
  'The time that a request must fetch: its window, or else what the cursor and the daily second look call for.';
