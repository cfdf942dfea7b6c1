-- A payload with null in some fields of its record.
create or replace function meta.blank_fields(p_payload jsonb, p_record_path text, p_fields text[])
returns jsonb language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
declare
  v_field text;
begin
  foreach v_field in array p_fields loop
    p_payload := meta.blank_path(p_payload, string_to_array(meta.payload_path(p_payload, p_record_path, v_field), '.'));
  end loop;
  return p_payload;
end $$;
