-- The tasks that a request means. A flow or layers narrow the named tasks; run.<layer>_tasks narrows one layer.
create or replace function meta.choose_tasks(
  p_pipeline text, p_tasks text[], p_flow text, p_layers text[], p_params jsonb)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_names text[] := array(select upper(btrim(name)) from unnest(p_tasks) as name);
  v_layers text[] := array(select upper(btrim(name)) from unnest(p_layers) as name);
  -- The task names that params allow in each layer, as in {"DWS": ["A", "B"]}.
  v_narrowed jsonb := (
    select jsonb_object_agg(
      upper(substring(key from '^run\.(\w+)_tasks$')),
      regexp_split_to_array(upper(btrim(value)), '\s*,\s*'))
    from jsonb_each_text(p_params)
    where key ~ '^run\.\w+_tasks$');
  v_tasks text[];
begin
  if p_flow is not null and v_layers <> '{}' then
    raise exception 'give a flow or layers, not both' using errcode = 'invalid_parameter_value';
  elsif p_flow is not null then
    perform meta.check_name('flow', p_flow, array(select name from meta.etl_flow));
    v_layers := (select layers from meta.etl_flow where name = p_flow);
  end if;
  perform meta.check_name('layer', name, array(select layer from meta.layers)) from unnest(v_layers) as name;

  if v_names = '{}' and v_narrowed is null then
    v_tasks := array(
      select task_code from meta.etl_task_config
      where pipeline = p_pipeline and enabled and (v_layers = '{}' or layer = any (v_layers))
      order by task_code);
  else
    perform meta.check_name('task', n.name, array(select name from meta.task_names where pipeline = p_pipeline))
    from (
      select unnest(v_names)
      union all
      select jsonb_array_elements_text(value) from jsonb_each(v_narrowed)
    ) as n (name);
    v_tasks := array(
      select distinct t.task_code
      from meta.task_names as n
      join meta.etl_task_config as t using (task_code)
      where t.pipeline = p_pipeline
        and (v_names = '{}' or n.name = any (v_names))
        and (v_layers = '{}' or t.layer = any (v_layers))
        and coalesce(v_narrowed -> t.layer ? n.name, true)
        and (t.enabled or t.task_code = any (v_names))
      order by t.task_code);
  end if;
  if v_tasks = '{}' then
    raise exception 'no enabled task of the pipeline % matches this request', p_pipeline
      using errcode = 'invalid_parameter_value';
  end if;
  return v_tasks;
end $$;
