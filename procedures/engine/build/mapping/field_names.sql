create or replace function meta.field_names(p_api_field text) returns text[]
language sql immutable parallel safe
return regexp_split_to_array(btrim(p_api_field), '\s*,\s*');

comment on function meta.field_names is 'The names that a mapped column may be read from, in order of preference.';
