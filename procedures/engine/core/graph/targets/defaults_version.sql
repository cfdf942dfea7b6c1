-- Moves when one of a table's defaults is set or dropped. It is cheaper than meta.column_defaults, and takes no lock.
create or replace function meta.defaults_version(p_table oid)
returns numeric language plpgsql stable set search_path = pg_catalog, pg_temp set enable_seqscan = off as $$
begin
  return (select coalesce(sum(oid::bigint), 0) from pg_attrdef where adrelid = p_table);
end $$;
