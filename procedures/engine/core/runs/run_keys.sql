create or replace function etl.run_keys(run_id bigint)
returns text[] language sql stable set search_path = pg_catalog, pg_temp as $$
  select r.keys from meta.etl_run as r where r.run_id = run_keys.run_id
$$;
comment on function etl.run_keys is 'The keys that a run was given, or that its step in Go kept; NULL if it has none.';
