-- Watches the sources of a model that was derived, for the columns that it needs, and ends the watches that no model
-- needs any more. Their triggers come and go later.
create or replace function meta.link_model_watches(p_table_name text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_sources text[] := array(
    select source from meta.etl_model_source where model = p_table_name and is_captured order by 1);
begin
  insert into meta.etl_table (table_name) select unnest(v_sources) on conflict do nothing;
  insert into meta.etl_watch (table_name, is_declared) select unnest(v_sources), false on conflict do nothing;
  perform meta.review_watch(source) from unnest(v_sources) as source;

  perform meta.forget_watch(table_name) from meta.etl_watch
  where not is_declared and table_name not in (select source from meta.etl_model_source where is_captured);
end $$;
