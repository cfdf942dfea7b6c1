-- Refuses params that would be ignored, or fail later in a worker, and gives booleans one spelling.
-- A name is known from meta.etl_parameter or from the params of one of the pipeline's tasks.
create or replace function meta.check_params(p_pipeline text, p_params jsonb)
returns jsonb language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_params jsonb := p_params;
  v_name text;
  v_value text;
  v_kind text;
  v_expected text;
begin
  if jsonb_typeof(p_params) <> 'object' then
    raise exception 'params must be a JSON object, such as {"lookback_hours": 48}'
      using errcode = 'invalid_parameter_value';
  end if;

  for v_name, v_value, v_kind in
    select p.key, p.value, k.kind
    from jsonb_each_text(p_params) as p
    left join meta.etl_parameter as k on k.name = p.key
  loop
    if v_kind is null then
      perform meta.check_name('param', v_name, array(
        select name from meta.etl_parameter
        union all
        select jsonb_object_keys(params) from meta.etl_task_config where pipeline = p_pipeline));
    end if;
    v_expected := case
      when v_kind = 'boolean' and v_value !~* '^(true|false|on|off|yes|no|1|0)$' then 'true or false'
      when v_kind = 'count' and v_value !~ '^\d{1,9}$' then 'a whole number, 0 or more'
      when v_name ~ 'split.days$' and v_value ~ '^0+$' then 'at least 1'
      when v_kind = 'clock' and v_value !~ '^([01]?\d|2[0-3]):[0-5]\d$' then 'a time such as 04:00'
      when v_kind like '%|%' and v_value <> all (string_to_array(v_kind, '|'))
        then 'one of ' || replace(v_kind, '|', ', ')
      end;
    if v_expected is not null then
      raise exception 'the param % must be %, not "%"', v_name, v_expected, v_value
        using errcode = 'invalid_parameter_value';
    end if;
    if v_value is null then
      v_params := v_params - v_name;
    elsif v_kind = 'boolean' then
      v_params := v_params || jsonb_build_object(v_name, v_value::boolean);
    end if;
  end loop;
  return v_params;
end $$;
