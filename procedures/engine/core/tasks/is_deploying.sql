-- Whether a declaration comes from a procedure file, and not from psql or an application.
create or replace function meta.is_deploying()
returns boolean language sql stable as $$
  select pg_catalog.current_setting('strata.deploying', true) is not distinct from 'on'
$$;
