create or replace function meta.parse_bigint(p_value text) returns bigint
language plpgsql stable parallel safe set search_path = '' as $$
begin
  if p_value::numeric <> trunc(p_value::numeric) then
    perform meta.bad_value(p_value, 'a whole number');
  end if;
  return p_value::numeric;
end $$;

comment on function meta.parse_bigint is
  'The slow path of etl.read_bigint: a whole number spelt with a point, such as 12.0.';
