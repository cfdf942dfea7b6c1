-- Takes those of some keys that ODS no longer has out of the fetch log's lists, or out of one: a key may be a name.
create or replace function meta.unlist_keys(
  p_entity text, p_site_id bigint, p_keys text[], p_keys_hash uuid default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_gone text[] := array(select unnest(p_keys) except select unnest(meta.ods_keys_among(p_entity, p_site_id, p_keys)));
begin
  if v_gone <> '{}' then
    update meta.etl_key_list set keys = array(select key from unnest(keys) as key where key <> all (v_gone))
    where entity = p_entity and site_id = p_site_id and keys_hash = coalesce(p_keys_hash, keys_hash) and keys && v_gone;
  end if;
end $$;
