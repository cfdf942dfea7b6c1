create or replace function meta.ods_templates(p_entity text) returns text
language sql immutable parallel safe
return 'ods.' || quote_ident('_templates_' || p_entity);

comment on function meta.ods_templates is 'The name of the table that holds the templates of an entity''s payloads.';
