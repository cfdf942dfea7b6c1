create or replace function etl.drop_check(name text)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  delete from meta.etl_check where check_name = name;
  return found;
end $$;
comment on function etl.drop_check is 'Forgets a check and its results, and says whether there was one.';
