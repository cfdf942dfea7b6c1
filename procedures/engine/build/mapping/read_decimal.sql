create or replace function etl.read_decimal(value text) returns numeric
language sql stable parallel safe
return case when value <> '' then coalesce(
  -- Clamping parses the text only once. NaN sorts above every number, so it ends at the upper bound too.
  trim_scale(round(nullif(nullif(least(greatest(value::numeric, -1e12), 1e12), 1e12), -1e12), 20)),
  meta.bad_value(value, 'a number of at most 12 digits before the point')::numeric
) end;

comment on function etl.read_decimal is
  'Reads a number to 20 decimals, refusing NaN, infinity and a trillion or more. Blank is NULL.';
