-- Whether a relation is a view that stands for what is under it. One of ODS counts as a table.
create or replace function meta.is_plain_view(p_relation regclass)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return exists (select from pg_class where oid = p_relation and relkind = 'v')
    and meta.table_behind(p_relation) = p_relation;
end $$;
