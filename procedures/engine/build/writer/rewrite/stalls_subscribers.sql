-- Whether deleting a row of a table would stop logical replication for good. Without a key, a subscriber looks for the
-- whole row, which it cannot if a column's type has no equality, as json and point have none.
create or replace function meta.stalls_subscribers(p_table regclass)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if not exists (select from pg_publication where pubdelete and pubtruncate) then
    return false;
  elsif not exists (
    select from pg_class as c
    join pg_namespace as n on n.oid = c.relnamespace
    join pg_publication_tables as p on p.schemaname = n.nspname and p.tablename = c.relname
    where c.oid = p_table and c.relreplident = 'f')
  then
    return false;
  end if;
  execute format('select distinct * from %s where false', p_table);
  return false;
exception when undefined_function then
  return true;
end $$;
