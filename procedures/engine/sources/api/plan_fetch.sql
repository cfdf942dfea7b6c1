create or replace function meta.plan_fetch(p_request meta.etl_request, p_task meta.etl_task_config, p_site_id bigint)
returns setof meta.planned_window
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
declare
  c_lowest_priority constant smallint := 4;
  c_keys_per_run constant integer := 200;
  v_endpoint meta.etl_endpoint := (
    select e from meta.etl_endpoint e where e.task_code = p_task.task_code and e.kind <> 'embedded');
  v_site meta.etl_site := meta.site(p_task.pipeline, p_site_id);
  v_now timestamptz := date_trunc('second', clock_timestamp());
  v_queue text := 'fetch_' || v_endpoint.source;
  v_due tstzmultirange;
  v_windows tstzrange[];
begin
  if v_endpoint.kind = 'detail' then
    return query
      select null::tstzrange, array_agg(k.key order by k.n), null::jsonb, c_lowest_priority, v_queue, null::timestamptz
      from unnest(meta.detail_keys(p_request, v_endpoint, v_site)) with ordinality k (key, n)
      cross join lateral (select (k.n - 1) / c_keys_per_run) b (batch)
      group by b.batch
      order by b.batch;
    return;
  elsif v_endpoint.start_param is null then -- A whole list.
    return next (null::tstzrange, null::text[], null::jsonb, p_request.priority, v_queue, null::timestamptz);
    return;
  end if;

  v_due := meta.due_span(p_request, v_endpoint, v_site, v_now);
  if v_endpoint.kind = 'report' then
    v_due := meta.widen(v_due, 'day', v_site);
    v_windows := array(select meta.split_windows(v_due, 'day', v_site, 1));
  elsif v_endpoint.end_param is null then -- Each call brings all that follows its start.
    v_windows := array[range_merge(v_due)];
  else
    v_windows := array(select meta.fetch_windows(v_due, p_request.params, p_task, v_site));
  end if;

  -- The newest window goes first, at the request's priority. Older ones give way to other requests' newest.
  return query
    select span, null::text[], null::jsonb,
      (case
        when p_request.params ? 'priority' or row_number() over (order by span desc) = 1 then p_request.priority
        when upper(span) > meta.window_edge(v_now, 'month', v_site, -1)
          then least(p_request.priority + 1, c_lowest_priority)
        else c_lowest_priority
      end)::smallint,
      v_queue,
      -- A request that only records covers nothing, so it does not start the cursor.
      case when p_request.params ->> 'data_source' is distinct from 'online' then lower(v_due) end
    from unnest(v_windows) w (span)
    where lower(span) < v_now
    order by span desc;
end $$;

comment on function meta.plan_fetch is
  'The planner of every endpoint''s task: the windows, or batches of keys, that a request fetches.';
