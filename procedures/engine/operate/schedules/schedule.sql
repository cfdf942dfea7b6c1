create or replace function etl.schedule(
  name text, cron text default null, pipeline text default null, site_id bigint default null, tasks text[] default null, flow text default null,
  layers text[] default null, processing_mode text default null, params jsonb default null,
  every interval default null, signal text default null, needs_token boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_is_deploy boolean := meta.is_deploying();
  v_new meta.etl_schedule := row(name, cron, every, signal, pipeline, site_id, tasks, flow, layers, processing_mode, params, needs_token, true, null::jsonb);
  v_old meta.etl_schedule;
begin
  if cron ~* '^\s*(@every\s+([0-9.]+\s*[a-z]+\s*)+|[0-9]+\s*[a-z]+\s*)$' and every is null then
    v_new.every := regexp_replace(cron, '@every', '', 'i')::interval;
    v_new.cron := null;
  end if;
  if num_nonnulls(v_new.cron, v_new.every) = 2 or num_nonnulls(v_new.cron, v_new.every, signal) = 0 then
    raise exception 'the schedule % needs either cron or every, or a signal', name using errcode = 'invalid_parameter_value';
  elsif extract(year from v_new.every) <> 0 or extract(month from v_new.every) <> 0 then
    raise exception 'months differ in length: give the schedule % a cron expression, such as "0 4 1 * *"', name using errcode = 'invalid_parameter_value';
  end if;
  v_new.every := make_interval(secs => extract(epoch from v_new.every));
  perform etl.next_cron(v_new.cron, now(), 'UTC');

  begin
    v_new.pipeline := meta.choose_pipeline(pipeline, tasks, site_id);
    perform meta.choose_for_mode(v_new.pipeline, meta.choose_tasks(v_new.pipeline, tasks, flow, layers, checked), coalesce(processing_mode, 'increment_only'), checked)
    from meta.check_params(v_new.pipeline, coalesce(params, '{}')) as checked;
    perform meta.check_name('data source of a schedule', coalesce(params ->> 'data_source', 'hybrid'), '{hybrid}');
    perform meta.check_name('site', site_id::text, array(select s.site_id::text from meta.etl_site as s where s.pipeline = v_new.pipeline)) where site_id is not null;
  exception when invalid_parameter_value then
    -- A deploy tries the file again after the others, one of which may declare what is missing.
    raise exception '%', sqlerrm using errcode = case when v_is_deploy then 'undefined_object' else 'invalid_parameter_value' end;
  end;

  perform meta.note_declaration('schedule', name);
  perform pg_advisory_xact_lock(hashtextextended('strata schedules', 0));
  select * into v_old from meta.etl_schedule as s where s.name = name;
  v_new.deployed := case when v_is_deploy then jsonb_strip_nulls(to_jsonb(v_new)) else v_old.deployed end;
  if v_is_deploy and v_new.deployed = v_old.deployed then
    return;
  end if;

  insert into meta.etl_schedule as s select v_new.*
  on conflict on constraint etl_schedule_pkey do update set
    cron = excluded.cron, every = excluded.every, signal = excluded.signal, pipeline = excluded.pipeline, site_id = excluded.site_id,
    tasks = excluded.tasks, flow = excluded.flow, layers = excluded.layers, processing_mode = excluded.processing_mode, params = excluded.params,
    needs_token = excluded.needs_token, enabled = s.enabled or not v_is_deploy, deployed = excluded.deployed;

  delete from meta.etl_schedule_site as s where s.name = name and (s.site_id <> site_id or v_old.pipeline <> v_new.pipeline);
  update meta.etl_schedule_site as s set next_at = meta.next_due(v_new, s.site_id, now()), error = null
  where s.name = name and (v_old.cron, v_old.every, v_old.enabled) is distinct from (v_new.cron, v_new.every, true);
  perform meta.start_schedules(now());
end $$;
comment on function etl.schedule is 'Declares or changes a schedule: by cron in each site''s zone, by interval, or on a signal. The other arguments are those of etl.enqueue.';
