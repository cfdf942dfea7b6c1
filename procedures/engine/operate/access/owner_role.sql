-- Strata's own role, which its commands and workers connect as. A superuser in psql is another.
create or replace function meta.owner_role()
returns regrole language sql stable as $$
  select nspowner::pg_catalog.regrole from pg_catalog.pg_namespace where nspname = 'meta'
$$;
