create or replace function meta.ods_keys_among(
  p_entity text, p_site_id bigint, p_keys text[], p_first_seq bigint default null) returns text[]
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_keys text[];
begin
  execute format('select array_agg(distinct record_key) from %s as o where record_key = any ($2) and %s',
    meta.ods_history_sql(p_entity, '$1'), case when p_first_seq is null then 'true' else 'seq >= $3' end)
  into v_keys using p_site_id, p_keys, p_first_seq;
  return v_keys;
end $$;

comment on function meta.ods_keys_among is 'Those of some keys that have a row in ods.<entity>, or one from a seq on.';
