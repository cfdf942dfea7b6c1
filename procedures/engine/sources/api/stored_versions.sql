create or replace function meta.stored_versions(p_fetch_id bigint, p_keys text[])
returns table (
  record_key text, observed_at timestamptz, is_delete boolean, record_time timestamp, fields text[], payload json
)
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_fetch meta.etl_fetch := (select f from meta.etl_fetch f where f.fetch_id = p_fetch_id);
begin
  return query execute format($sql$
    select k.record_key, o.observed_at, o.is_delete, o.record_time, o.fields, o.payload
    from unnest($1) k (record_key), lateral %s o
  $sql$, meta.version_sql(v_fetch, 'as of', p_with_payload => true))
  using p_keys;
end $$;

comment on function meta.stored_versions is 'What ODS holds for these keys as of a fetch, for comparing by content.';
