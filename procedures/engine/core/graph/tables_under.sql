-- The tables that a name stands for: itself, or those under it if it is a view that no task fills. The engine's own,
-- such as those behind etl.sites, are left out. No row if there is no such relation.
create or replace function meta.tables_under(p_name text)
returns setof text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  -- By name, so that a watched table counts while it is dropped too.
  return query select table_name from meta.etl_table where table_name = p_name;
  if found then
    return;
  end if;

  return query
  with recursive under (relation) as (
    select to_regclass(p_name)
    union
    select meta.view_reads(relation) from under join pg_class as c on c.oid = relation
    where c.relkind = 'v' and relation::text not in (select table_name from meta.etl_table)
  )
  select distinct coalesce(own.table_name, root.table_name, u.relation::text)
  from under as u
  join pg_class as c on c.oid = u.relation
  left join meta.etl_table as own on own.table_name = u.relation::text
  left join meta.etl_table as root on root.table_name = meta.shown_as(u.relation)::text
  where own.table_name is not null or c.relkind in ('r', 'p', 'm', 'f') and meta.holds_data(c.relnamespace);
exception when invalid_name or syntax_error or feature_not_supported then
  return; -- No table is spelt like that.
end $$;
