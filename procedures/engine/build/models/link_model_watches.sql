-- Watches the sources of a model that was derived, for the columns that it needs, and ends the watches that no model
-- needs any more.
create or replace function meta.link_model_watches(p_table_name text default null)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  select meta.watch_unasked(array(
    select source from meta.etl_model_source where model = p_table_name and is_captured order by 1));
  select meta.forget_unneeded_watches();
$$;
