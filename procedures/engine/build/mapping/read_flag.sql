create or replace function etl.read_flag(value text) returns boolean
language sql stable parallel safe
return case
  when value in ('0', '', 'false') then false
  when value in ('1', 'true') then true
  else etl.read_bigint(value) = 1
end;

comment on function etl.read_flag is 'Reads 1 or true as true; false, blank and any other whole number as false.';
