create or replace function etl.rebuild(
  pipeline text default null, site_id bigint default null, tasks text[] default null)
returns bigint language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_as_backfill constant jsonb := '{"priority": 3}';
  v_pipeline text := meta.choose_pipeline(pipeline, tasks, site_id);
  v_named text[] := meta.choose_tasks(v_pipeline, tasks, null, null, '{}');
  v_derived text[] := array(
    select t.task_code from meta.transforms as t where t.task_code = any (v_named) and t.enabled);
  v_request_id bigint;
begin
  if v_derived = '{}' then
    raise exception 'nothing to rebuild: only derived tables are rebuilt, never what was fetched or imported'
      using errcode = 'invalid_parameter_value';
  end if;
  v_request_id := meta.enqueue(v_pipeline, site_id, v_derived,
    p_flow => null, p_layers => null, p_start => null, p_end => null, p_mode => null, p_params => c_as_backfill);
  insert into meta.etl_mark (task_code, site_id, is_rebuild)
  select code, s.site_id, true
  from meta.open_requests as s, unnest(v_derived) as code
  where s.request_id = v_request_id;
  return v_request_id;
end $$;
comment on function etl.rebuild is
  'Asks the workers to empty and refill derived tables, each site of each in one transaction, and returns the request '
  'id.';
