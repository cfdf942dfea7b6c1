create or replace function meta.current_run_id()
returns bigint language sql stable as $$
  select nullif(pg_catalog.current_setting('strata.run_id', true), '')::bigint
$$;
