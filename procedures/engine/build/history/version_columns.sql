-- The columns that a history has beyond its source's.
create or replace function meta.version_columns()
returns text[] language sql immutable parallel safe
return array['valid_from', 'valid_to', 'is_current'];
