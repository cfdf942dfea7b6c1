create or replace function etl.prune_history()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  while meta.prune_some() loop
  end loop;
end $$;
comment on function etl.prune_history is
  'Deletes the requests, runs, check results, incidents and outdated fetches that are older than history_days '
  '(meta.etl_setting). Workers and commands do so by themselves.';
