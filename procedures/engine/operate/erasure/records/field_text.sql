-- The text of a record's field, as an ODS row's fields would have it.
create or replace function meta.field_text(p_payload jsonb, p_record_path text, p_field text)
returns text language sql immutable set search_path = pg_catalog, pg_temp as $$
  select meta.field_at(p_payload, meta.payload_path(p_payload, p_record_path, p_field)) #>> '{}'
$$;
