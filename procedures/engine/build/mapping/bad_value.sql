create or replace function meta.bad_value(p_value text, p_expected text) returns text
language plpgsql stable parallel safe set search_path = '' as $$
begin
  raise data_exception using message = case
    when p_value is null then 'the field is missing'
    else format('%s is not %s', to_json(left(p_value, 100)), p_expected)
  end;
end $$;

comment on function meta.bad_value is
  'Raises a data error. It lets a reader refuse a value and still be one inlinable expression.';
