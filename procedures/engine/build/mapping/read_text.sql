create or replace function etl.read_text(value text) returns text
language sql stable parallel safe
return nullif(value, '');

comment on function etl.read_text is 'Reads text as it is. Blank is NULL.';
