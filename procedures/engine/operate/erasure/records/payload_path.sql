-- The path of a record's field within a payload, which may wrap the record at its endpoint's record_path.
create or replace function meta.payload_path(p_payload jsonb, p_record_path text, p_field text)
returns text language sql immutable set search_path = pg_catalog, pg_temp as $$
  select case when p_record_path <> '' and jsonb_typeof(meta.field_at(p_payload, p_record_path)) = 'object'
    then p_record_path || '.' else '' end || p_field
$$;
