-- Whether a schema is the warehouse's or a user's, and not PostgreSQL's or the engine's.
create or replace function meta.holds_data(p_schema regnamespace)
returns boolean language sql stable as $$
  select p_schema::text not in ('meta', 'etl', 'river', 'information_schema') and not starts_with(p_schema::text, 'pg_')
$$;
