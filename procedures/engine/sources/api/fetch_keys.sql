create or replace function meta.fetch_keys(p_fetch_id bigint)
returns text[]
language sql stable
set search_path = pg_catalog, pg_temp
as $$
  select l.keys
  from meta.etl_fetch f
  join meta.etl_key_list l using (entity, site_id, keys_hash)
  where f.fetch_id = p_fetch_id
$$;

comment on function meta.fetch_keys is 'The keys that a fetch returned.';
