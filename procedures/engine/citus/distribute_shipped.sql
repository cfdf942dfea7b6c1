-- What strata deploy --citus asks for. p_sources names what is deployed; a shipped pipeline has its folder's name.
create or replace function meta.distribute_shipped(p_sources text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform etl.distribute(name) from meta.etl_pipeline where has_sites and name = any (p_sources);
  if not found then
    raise exception '--citus distributes the shipped pipelines that have sites, and this database has none'
      using hint = 'Add one with --pipelines. For a pipeline of your own, call etl.distribute.';
  end if;
end $$;
