-- Watches the sources of a model that was derived, for the columns that it needs, and ends the watches that no model
-- needs any more.
create or replace function meta.link_model_watches(p_table_name text default null)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  -- A run that is writing a distributed table has not seen that it must log, so it is waited for.
  select pg_advisory_xact_lock(meta.readers_key(task_code))
  from (
    select distinct unnest(meta.shard_writers(source)) from meta.etl_model_source
    where model = p_table_name and source not in (select table_name from meta.etl_watch where is_active)
    order by 1) as writer (task_code);
  select meta.watch_unasked(array(
    select source from meta.etl_model_source where model = p_table_name and is_captured order by 1));
  select meta.forget_unneeded_watches();
$$;
