create or replace function etl.read_time(value text, time_zone text) returns timestamptz
language sql stable parallel safe
return case
  when value like '20__-__-__ __:__:__' then value::timestamp at time zone time_zone
  when value not in ('', '0001-01-01 00:00:00') then meta.parse_time(value, time_zone)
end;

comment on function etl.read_time is
  'Reads a year-first time, in time_zone unless it has an offset. Blank and 0001-01-01 are NULL.';
