-- Whether a table could be published but not changed then. An identity of "nothing" is somebody's choice.
create or replace function meta.lacks_replica_identity(p_table regclass)
returns boolean language sql stable set search_path = pg_catalog, pg_temp as $$
  select exists (
    select from pg_class as c
    where c.oid = p_table and c.relkind in ('r', 'p') and c.relpersistence = 'p' and c.relreplident in ('d', 'i')
      and not exists (
        select from pg_index as i
        where i.indrelid = c.oid and i.indimmediate
          and case c.relreplident when 'd' then i.indisprimary else i.indisreplident end))
$$;
