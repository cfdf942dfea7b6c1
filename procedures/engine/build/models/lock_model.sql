-- The lock that a model's runs hold, and whoever changes it.
create or replace function meta.lock_model(p_table_name text, p_is_shared boolean default false)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_key bigint := hashtextextended('strata model ' || p_table_name, 0);
begin
  perform meta.hold_off_deploys();
  if p_is_shared then
    perform pg_advisory_xact_lock_shared(v_key);
  else
    perform pg_advisory_xact_lock(v_key);
  end if;
end $$;
