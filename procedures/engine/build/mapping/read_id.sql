create or replace function etl.read_id(value text) returns bigint
language sql stable parallel safe
return nullif(greatest(etl.read_bigint(value), 0), 0);

comment on function etl.read_id is
  'Reads a reference to another record. Blank, 0 and negative ids mean none and are NULL.';
