-- What etl.enqueue does, and what only a command may add: its private queue, new sites, and files as inputs ({task,
-- site_id, input, early} each).
-- It takes no lock that a window needs, because the caller's transaction may stay open for long.
create or replace function meta.enqueue(
  p_pipeline text, p_site_id bigint, p_tasks text[], p_flow text, p_layers text[],
  p_start text, p_end text, p_mode text, p_params jsonb,
  p_queue text default null, p_inputs jsonb default null, p_add_sites boolean default false)
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_longest_window constant interval := '36600 days';
  v_pipeline text := meta.choose_pipeline(p_pipeline, p_tasks, p_site_id);
  v_params jsonb := meta.check_params(v_pipeline, coalesce(p_params, '{}'));
  v_mode text := coalesce(p_mode, 'increment_only');
  v_tasks text[] := meta.choose_tasks(v_pipeline, p_tasks, p_flow, p_layers, v_params);
  v_span tstzrange := meta.parse_window(p_start, p_end, meta.site(v_pipeline, p_site_id));
  v_sites bigint[];
  v_request meta.etl_request;
begin
  if p_add_sites then
    perform meta.add_named_sites(v_pipeline, p_site_id, p_inputs);
  end if;
  v_sites := meta.own_sites(v_pipeline, meta.choose_sites(v_pipeline, p_site_id, p_inputs));
  if v_params ->> 'data_source' in ('offline', 'online') and p_queue is null then
    raise exception 'the data source % needs a folder, so it is for strata run', v_params ->> 'data_source'
      using errcode = 'invalid_parameter_value';
  end if;
  if coalesce(upper(v_span), now()) - lower(v_span) > c_longest_window then
    raise exception 'the window from % is longer than 100 years: check the year', p_start
      using errcode = 'invalid_parameter_value';
  end if;
  -- Files are given to be loaded: if none of their tasks was chosen, all of them are.
  if not exists (select from jsonb_to_recordset(p_inputs) as i (task text) where i.task = any (v_tasks)) then
    v_tasks := v_tasks || array(select distinct i.task from jsonb_to_recordset(p_inputs) as i (task text));
  end if;
  v_tasks := meta.choose_for_mode(v_pipeline, v_tasks, v_mode, v_params, p_inputs is not null);

  insert into meta.etl_request (
    pipeline, site_id, tasks, flow, window_start, window_end, processing_mode, params,
    start_text, end_text, priority, queue, has_inputs, requested_by)
  values (
    v_pipeline, p_site_id, v_tasks, p_flow, lower(v_span), upper(v_span), v_mode, v_params, p_start, p_end,
    coalesce((v_params ->> 'priority')::smallint, meta.default_priority(v_span)), p_queue, p_inputs is not null,
    meta.asker())
  returning * into v_request;

  if cardinality(v_sites) > 1 and p_inputs is null and coalesce(p_start, p_end) is null then
    -- Which sites have work is known only when the request is admitted, and any site's planning job does that.
    insert into meta.etl_request_scope (request_id, pipeline, sites)
    values (v_request.request_id, v_pipeline, meta.work_sites());
    perform meta.plan_soon(v_pipeline, v_sites[1]);
  else
    perform meta.open_sites(v_request, v_sites, v_tasks);
  end if;

  if p_inputs is not null then
    perform meta.queue_inputs(v_request, v_sites, p_inputs);
  end if;
  perform meta.mark_forced(v_request);
  return v_request.request_id;
end $$;
