create or replace function etl.read_time(value text, time_zone text) returns timestamptz
language sql stable parallel safe
-- The spellings that most services use are spared the slow path.
return case
  when value like '20__-__-__ __:__:__' then value::timestamp at time zone time_zone
  when value in ('', '0001-01-01 00:00:00') then null
  when value ~ '^20[0-9]{2}-[0-9]{2}-[0-9]{2}T[0-2][0-9]:[0-5][0-9]:[0-5][0-9](\.[0-9]{1,6})?(Z|[-+][0-9]{2}:[0-9]{2})$'
    then value::timestamptz
  when value ~ '^1[0-9]{9}$' then to_timestamp(value::bigint)
  when value is not null then meta.parse_time(value, time_zone)
end;

comment on function etl.read_time is
  'Reads an ISO 8601 or Unix time, in time_zone unless it has an offset. Blank and 0001-01-01 are NULL.';
