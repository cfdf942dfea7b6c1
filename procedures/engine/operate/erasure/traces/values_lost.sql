-- The values of a record that are not in what is left of it, and that could tell who it was about: a single letter, an
-- amount, a short number or a site's could not.
create or replace function meta.values_lost(p_record jsonb, p_left jsonb)
returns text[] language sql stable set search_path = pg_catalog, pg_temp as $$
  select array(
    select value from unnest(meta.json_values(p_record)) as value
    where length(btrim(value)) > 1 and value !~ '^-?(\d{1,6}|\d+\.\d+)$'
    except select unnest(meta.json_values(p_left))
    except select site_id::text from meta.etl_site)
$$;
