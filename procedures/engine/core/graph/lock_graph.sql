-- Whoever changes the graph holds this lock until it commits, so that each builds on what the last has left.
create or replace function meta.lock_graph()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.hold_off_deploys();
  perform pg_advisory_xact_lock(meta.graph_key());
end $$;
