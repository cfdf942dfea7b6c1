create or replace function etl.drop_copy(target text)
returns void language sql set search_path = pg_catalog, pg_temp as $$
  select meta.forget_copy('copy', target)
$$;
comment on function etl.drop_copy is 'Stops copying into a table. The table and its rows stay.';
