create or replace function meta.table_behind(p_relation regclass) returns regclass
language sql stable
return coalesce((select table_oid from meta.ods_storage where view_oid = p_relation and has_rows), p_relation);

comment on function meta.table_behind is 'The table that holds a relation''s rows: itself, unless it is an entity''s view.';
