-- The condition that a table's row t is the stored side of one of those rows d of the difference that meet p_condition.
-- It is no join, so no row estimate can make it quadratic: the rows are fetched by their ctid.
create or replace function meta.at_addresses_sql(p_table regclass, p_condition text) returns text
language plpgsql stable set search_path = '' as $$
begin
  if not (select relkind = 'p' or relhassubclass from pg_class where oid = p_table) then
    return format('t.ctid = any (array(select d.old_row from difference as d where %s))', p_condition);
  end if;
  -- Each partition has the same ctids.
  return format($sql$
    t.ctid = any (array(select distinct d.old_row from difference as d where %1$s))
    and meta.is_among(meta.row_address(t.tableoid, t.ctid),
      array(select meta.row_address(d.old_table, d.old_row) from difference as d where %1$s order by 1))$sql$,
    p_condition);
end $$;
