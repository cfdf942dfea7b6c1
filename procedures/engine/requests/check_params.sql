-- Refuses params that would otherwise fail later, in a worker, or be ignored.
create or replace function meta.check_params(p_pipeline text, p_params jsonb)
returns jsonb language plpgsql stable set search_path = '' as $$
begin
  if jsonb_typeof(p_params) <> 'object' then
    raise exception 'params of the pipeline % must be a JSON object, such as {"lookback_hours": 48}', p_pipeline using errcode = 'invalid_parameter_value';
  end if;
  perform meta.check_name('priority', p_params ->> 'priority', '{1,2,3,4}') where p_params ? 'priority';
  return p_params;
end $$;
