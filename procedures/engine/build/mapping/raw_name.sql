-- The name that meta.versions_sql gives to the text of a mapped column, by the column's number in its table.
create or replace function meta.raw_name(p_column_number smallint) returns text
language sql immutable parallel safe
return '_f' || p_column_number::text;
