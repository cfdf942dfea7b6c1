create or replace function meta.plan_fetch(p_request meta.etl_request, p_task meta.etl_task_config, p_site_id bigint)
returns setof meta.planned_window
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
declare
  v_endpoint meta.etl_endpoint := (select e from meta.etl_endpoint e where e.task_code = p_task.task_code and e.kind <> 'embedded');
  v_site meta.etl_site := meta.site(p_task.pipeline, p_site_id);
  v_params jsonb := p_request.params;
  v_now timestamptz := date_trunc('second', clock_timestamp());
  v_queue text := 'fetch_' || v_endpoint.source;
  v_unit text := coalesce(v_params ->> 'window_split_unit', v_params ->> 'window_split', v_params ->> 'run.window_split.unit', 'day');
  v_units integer := case v_unit
    when 'day' then coalesce((v_params ->> 'window_split_days')::integer, (v_params ->> 'run.window_split.days')::integer, p_task.window_days)
    else 1
  end;
  v_due tstzmultirange;
begin
  if v_endpoint.kind = 'detail' then
    return query
      select null::tstzrange, array_agg(k.key order by k.n), null::jsonb, 4::smallint, v_queue, null::timestamptz
      from unnest(meta.detail_keys(p_request, v_endpoint, v_site)) with ordinality k (key, n)
      group by (k.n - 1) / 200
      order by (k.n - 1) / 200;
    return;
  elsif v_endpoint.start_param is null then
    return next (null::tstzrange, null::text[], null::jsonb, p_request.priority, v_queue, null::timestamptz);
    return;
  end if;

  v_due := meta.due_span(p_request, v_endpoint, v_site, v_now);
  if v_endpoint.kind = 'report' then
    select meta.widen(v_due, 'day', v_site), 'day', 1 into v_due, v_unit, v_units;
  end if;

  -- The newest window goes first, at the request's priority. Older ones give way to other requests' newest.
  return query
    select w.span, null::text[], null::jsonb,
      (case
        when v_params ? 'priority' or row_number() over (order by w.span desc) = 1 then p_request.priority
        when upper(w.span) > v_now - interval '63 days' then least(p_request.priority + 1, 4)
        else 4
      end)::smallint,
      v_queue, case when v_params ->> 'data_source' is distinct from 'online' then lower(v_due) end
    from (
      select unnest(v_due) where v_unit = 'none'
      union all
      select meta.split_windows(v_due, v_unit, v_site, v_units) where v_unit <> 'none'
    ) w (span)
    where lower(w.span) < v_now
    order by w.span desc;
end $$;

comment on function meta.plan_fetch is 'The planner of every endpoint''s task: the windows, or batches of keys, that a request fetches.';
