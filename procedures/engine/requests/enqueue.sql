create or replace function etl.enqueue(
  pipeline text default null, site_id bigint default null, tasks text[] default null, flow text default null,
  window_start anycompatible default null, window_end anycompatible default null, processing_mode text default null,
  params jsonb default null, layers text[] default null)
returns bigint language sql set search_path = pg_catalog, pg_temp as $$
  select meta.enqueue(pipeline, site_id, tasks, flow, layers, meta.moment_text(window_start), meta.moment_text(window_end), processing_mode, params)
$$;
comment on function etl.enqueue is 'Asks the workers to fetch and to redo what is stale, and returns the request id. It commits or rolls back with the caller.';
