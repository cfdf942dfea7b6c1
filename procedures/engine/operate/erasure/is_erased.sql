create or replace function etl.is_erased(kind text, id text, site_id bigint default null)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- It is called for each row.
as $$
declare
  v_hashes bytea[] := array[meta.erasure_hash(kind, null, id), meta.erasure_hash(kind, site_id::text, id)];
begin
  return exists (select from meta.etl_erasure where id_hash = any (v_hashes));
end $$;
comment on function etl.is_erased is 'Whether a person was erased, everywhere or at this site.';
