-- PostgreSQL refuses to update or delete from a published table that has no replica identity, and a publication
-- "for all tables" takes in Strata's. A unique index is preferred to the whole row, by which a subscriber would have
-- to search, and could not if a column is json.
create or replace function meta.give_replica_identity(p_table regclass)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not meta.lacks_replica_identity(p_table) then
    return;
  end if;
  execute format('alter table %s replica identity %s', p_table, coalesce((
    select format('using index %I', c.relname)
    from pg_index as i join pg_class as c on c.oid = i.indexrelid
    where i.indrelid = p_table and i.indisunique and i.indimmediate and i.indisvalid
      and i.indpred is null and i.indexprs is null
      and not exists (select from pg_attribute where attrelid = p_table and attnum = any (i.indkey) and not attnotnull)
    order by c.oid limit 1), 'full'));
end $$;
