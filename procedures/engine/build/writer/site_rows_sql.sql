-- The query for a table's stored rows of the site $1 and, given a key column, of the distinct keys $2.
create or replace function meta.site_rows_sql(p_table regclass, p_site_column text, p_key_column text) returns text
language plpgsql stable set search_path = '' as $$
declare
  v_rows text := meta.slice_sql(p_table, coalesce('t.' || quote_ident(p_site_column) || ' = $1', 'true'));
begin
  if p_key_column is null then
    return v_rows;
  end if;
  -- Asking for key order leaves the key's index as the only way without a sort. For a site that the statistics
  -- have not seen, any index on site_id would look as good. With = for "between", the planner would drop the order.
  return format($sql$
    select t.* from (select %1$s as key from unnest((select $2)) as key offset 0) as k
    cross join lateral (%2$s and t.%3$I between k.key and k.key order by t.%3$I offset 0) as t$sql$,
    meta.key_sql('key', meta.column_type(p_table, p_key_column)), v_rows, p_key_column);
end $$;
