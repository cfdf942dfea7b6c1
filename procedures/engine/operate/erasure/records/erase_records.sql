-- Deletes or blanks the records at an ODS place and site that are about an erased person, and returns their keys and
-- the values that went.
--
--   p_id         The person. NULL is everyone who has been erased.
--   p_keys       Look only at these records,
--   p_first_seq  and only at their rows from this seq on, which the caller has just written.
create or replace function meta.erase_records(
  p_place meta.etl_person_place, p_site_id bigint,
  p_id text default null, p_keys text[] default null, p_first_seq bigint default null,
  out keys text[], out traces text[])
language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_endpoint meta.etl_endpoint := meta.endpoint_of(p_place);
  v_version record;
  v_left jsonb;
begin
  keys := '{}';
  for v_version in select * from meta.versions_to_erase(p_place, p_site_id, p_id, p_keys, p_first_seq) loop
    keys := keys || v_version.record_key;
    if p_place.blanked is not null then
      v_left := meta.blank_fields(v_version.payload, v_endpoint.record_path, p_place.blanked);
      continue when v_left is not distinct from v_version.payload;
    end if;
    traces := traces || meta.values_lost(v_version.payload, v_left);
    perform meta.rewrite_ods_version(
      v_endpoint, p_site_id, v_version.record_key, v_version.observed_at, v_version.seq, v_left, p_first_seq);
  end loop;

  keys := array(select distinct unnest(keys));
  if keys <> '{}' or p_id is not null then
    perform meta.drop_unused_templates(v_endpoint.entity, p_site_id);
  end if;
  insert into meta.etl_erased_record
  select meta.erasure_hash(p_place.kind, v_endpoint.entity, p_site_id::text, key) from unnest(keys) as key
  on conflict do nothing;
  if p_place.blanked is null and p_first_seq is null then
    perform meta.unlist_keys(v_endpoint.entity, p_site_id, keys);
    traces := traces || keys;
  end if;
end $$;
