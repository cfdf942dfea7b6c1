-- Checks a processing mode against its params, and returns the tasks that a request keeps: verify_only fetches only
-- when told to.
create or replace function meta.choose_for_mode(
  p_pipeline text, p_tasks text[], p_mode text, p_params jsonb, p_has_inputs boolean default false)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_fetches boolean := coalesce((p_params ->> 'fetch_before_verify')::boolean, false);
  v_verified text[];
  v_tasks text[];
begin
  perform meta.check_name('processing mode', p_mode, '{increment_only,full_window,verify_only,increment_verify}');
  if not meta.is_verifying(p_mode) then
    if v_fetches or p_params ? 'verify_tables' then
      raise exception 'fetch_before_verify and verify_tables need the processing mode verify_only or increment_verify'
        using errcode = 'invalid_parameter_value';
    end if;
    return p_tasks;
  end if;

  v_verified := meta.verified_tasks(p_pipeline, p_params);
  v_tasks := array(
    select task_code from meta.etl_task_config
    where task_code = any (p_tasks)
      and (kind in ('transform', 'import') or p_has_inputs or v_fetches or p_mode = 'increment_verify')
    order by task_code);
  if not v_tasks && v_verified then
    raise exception 'this request has nothing to verify: %', case when p_tasks && v_verified
      then 'ODS is compared with the API, so add fetch_before_verify (--fetch-before-verify)'
      else 'its flow, layers or tasks leave out every table of verify_tables' end
      using errcode = 'invalid_parameter_value';
  end if;
  return v_tasks;
end $$;
