create or replace function etl.drop_history(target text)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  select meta.forget_copy('history', target)
$$;
comment on function etl.drop_history is 'Stops adding versions to a history. The table and its rows stay.';
