create or replace function etl.read_bigint(value text) returns bigint
language sql stable parallel safe
return case
  when value like '%.%' then meta.parse_bigint(value)
  else nullif(value, '')::bigint
end;

comment on function etl.read_bigint is 'Reads a whole number; 12.0 is one. Blank is NULL.';
