create or replace function meta.request(p_request_id bigint)
returns meta.etl_request language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_request meta.etl_request;
begin
  select * into v_request from meta.etl_request where request_id = p_request_id;
  if not found then
    raise exception 'there is no request %: see etl.requests', p_request_id using errcode = 'invalid_parameter_value';
  end if;
  return v_request;
end $$;
