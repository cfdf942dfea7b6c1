create or replace function meta.ods_rows(p_entity text) returns text
language sql immutable parallel safe
return 'ods.' || quote_ident('_rows_' || p_entity);

comment on function meta.ods_rows is 'The name of the table that holds the rows of ods.<entity>.';
