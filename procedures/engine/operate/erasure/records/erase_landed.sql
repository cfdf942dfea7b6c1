-- Erases again what a landing has just stored, in rows from p_first_seq on, about people who were erased.
-- Returns the keys for which it has then stored nothing.
create or replace function meta.erase_landed(p_fetch_id bigint, p_first_seq bigint, p_keys text[])
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_fetch meta.etl_fetch := (select f from meta.etl_fetch as f where f.fetch_id = p_fetch_id);
  v_place meta.etl_person_place;
  v_keys text[] := '{}';
begin
  for v_place in
    select * from meta.etl_person_place
    where table_name = format('ods.%I', v_fetch.entity) and kind in (select kind from meta.etl_erasure)
  loop
    v_keys := v_keys || (meta.erase_records(v_place, v_fetch.site_id, null, p_keys, p_first_seq)).keys;
  end loop;
  if v_keys = '{}' then
    return v_keys;
  end if;

  -- A recording of details may have landed before that of their parents.
  perform meta.erase_records(p, v_fetch.site_id, p_keys => v_keys)
  from meta.etl_person_place as p
  where p.id_field = '@parent' and (meta.endpoint_of(p)).parent_entity = v_fetch.entity;

  perform meta.unlist_keys(v_fetch.entity, v_fetch.site_id, v_keys, v_fetch.keys_hash);
  return array(
    select unnest(v_keys)
    except
    select unnest(meta.ods_keys_among(v_fetch.entity, v_fetch.site_id, v_keys, p_first_seq)));
end $$;
