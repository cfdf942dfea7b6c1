-- The query for a table's rows that meet a condition on the alias t, with their addresses.
create or replace function meta.slice_sql(p_table regclass, p_condition text default 'true') returns text
language plpgsql stable set search_path = '' as $$
begin
  return format('select t.tableoid, t.ctid, t.* from %s as t where %s', p_table, p_condition);
end $$;
