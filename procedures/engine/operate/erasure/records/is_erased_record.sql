-- Whether a record was deleted or blanked for the sake of a kind of person.
create or replace function meta.is_erased_record(p_kind text, p_entity text, p_site_id bigint, p_key text)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_hash bytea := meta.erasure_hash(p_kind, p_entity, p_site_id::text, p_key);
begin
  return exists (select from meta.etl_erased_record where key_hash = v_hash);
end $$;
