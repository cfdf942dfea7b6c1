create or replace function etl.read_count(value text) returns bigint
language sql stable parallel safe
return case
  when value = '' then 0
  when value like '%-%' and etl.read_bigint(value) < 0 then meta.bad_value(value, 'zero or more')::bigint
  else etl.read_bigint(value)
end;

comment on function etl.read_count is 'Reads a whole number that cannot be negative, such as a duration. Blank is 0.';
