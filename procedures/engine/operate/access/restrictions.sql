-- One table's or view's row of meta.restricted_tables. For many, read that once.
create or replace function meta.restrictions(p_relation regclass)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return coalesce((select rights from meta.restricted_tables() where table_name = p_relation::text), '{}');
end $$;
