-- What etl.enqueue does, and what only a command may add: its private queue, new sites, and files as inputs ({task, site_id, input, early} each).
-- It takes no lock that a window needs, because the caller's transaction may stay open for long.
create or replace function meta.enqueue(
  p_pipeline text, p_site_id bigint, p_tasks text[], p_flow text, p_layers text[], p_start text, p_end text, p_mode text, p_params jsonb,
  p_queue text default null, p_inputs jsonb default null, p_add_sites boolean default false)
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_pipeline text := meta.choose_pipeline(p_pipeline, p_tasks, p_site_id);
  v_params jsonb := meta.check_params(v_pipeline, coalesce(p_params, '{}'));
  v_mode text := coalesce(p_mode, 'increment_only');
  v_tasks text[] := meta.choose_tasks(v_pipeline, p_tasks, p_flow, p_layers, v_params);
  v_span tstzrange := meta.parse_window(p_start, p_end, meta.site(v_pipeline, p_site_id));
  v_sites bigint[];
  v_request meta.etl_request;
begin
  if p_add_sites and p_site_id <> 0 and not (select has_sites from meta.etl_pipeline where name = v_pipeline)
    and (select bool_and(meta.column_type(table_oid, 'site_id') is null) from meta.task_targets where pipeline = v_pipeline)
  then
    raise exception 'the pipeline % has no sites, and none of its tables has a site_id: leave out --store-id', v_pipeline using errcode = 'invalid_parameter_value';
  elsif p_add_sites then
    perform etl.add_site(site_id, v_pipeline)
    from (select p_site_id union select site_id from jsonb_to_recordset(p_inputs) as i (site_id bigint) order by 1) as named (site_id)
    where site_id is not null;
  end if;
  v_sites := array(select site_id from meta.etl_site where pipeline = v_pipeline order by site_id);
  if v_sites = '{}' and p_site_id is null then
    raise exception 'the pipeline % has no site yet: add one with strata run --store-id N, or etl.add_site', v_pipeline
      using errcode = 'invalid_parameter_value';
  elsif not p_site_id = any (v_sites) then
    raise exception 'unknown site %: the pipeline % has %; add one with etl.add_site or strata run --store-id', p_site_id,
      v_pipeline, coalesce(nullif(array_to_string(v_sites[:20], ', '), ''), 'none') using errcode = 'invalid_parameter_value';
  end if;
  if v_params ->> 'data_source' in ('offline', 'online') and p_queue is null then
    raise exception 'the data source % needs a folder, so it is for strata run', v_params ->> 'data_source' using errcode = 'invalid_parameter_value';
  end if;
  if coalesce(upper(v_span), now()) - lower(v_span) > interval '36600 days' then
    raise exception 'the window from % is longer than 100 years: check the year', p_start using errcode = 'invalid_parameter_value';
  end if;
  -- Files are given to be loaded: if none of their tasks was chosen, all of them are.
  if not exists (select from jsonb_to_recordset(p_inputs) as i (task text) where i.task = any (v_tasks)) then
    v_tasks := v_tasks || array(select distinct i.task from jsonb_to_recordset(p_inputs) as i (task text));
  end if;
  v_tasks := meta.choose_for_mode(v_pipeline, v_tasks, v_mode, v_params, p_inputs is not null);
  if p_site_id is not null then
    v_sites := array[p_site_id];
  elsif p_inputs is not null then
    v_sites := array(select distinct site_id from jsonb_to_recordset(p_inputs) as i (site_id bigint));
  end if;

  insert into meta.etl_request (pipeline, site_id, tasks, flow, window_start, window_end, processing_mode, params, priority, queue, has_inputs)
  values (v_pipeline, p_site_id, v_tasks, p_flow, lower(v_span), upper(v_span), v_mode, v_params,
    coalesce((v_params ->> 'priority')::smallint, case when lower(v_span) < now() - interval '7 days' then 3 else 2 end),
    p_queue, p_inputs is not null)
  returning * into v_request;

  insert into meta.etl_request_site (request_id, pipeline, site_id, span, waiting)
  select v_request.request_id, v_pipeline, site_id, meta.parse_window(p_start, p_end, meta.site(v_pipeline, site_id)), v_tasks
  from unnest(v_sites) as site_id;

  insert into meta.etl_run (request_id, task_code, site_id, input, priority)
  select v_request.request_id, i.task, i.site_id, i.input, greatest(v_request.priority - i.early::integer, 1)
  from rows from (jsonb_to_recordset(p_inputs) as (task text, site_id bigint, input jsonb, early boolean)) with ordinality as i
  where i.task = any (v_tasks) and i.site_id = any (v_sites) and (meta.task(i.task)).enabled
  order by i.ordinality;

  perform meta.mark_forced(v_request);
  perform meta.plan_soon(v_request.request_id);
  return v_request.request_id;
end $$;
