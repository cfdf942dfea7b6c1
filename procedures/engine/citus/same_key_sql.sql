-- Citus cannot find a row again by its address. For a distributed table, this is the condition that its row t, of the
-- site $1, has the key of the stored side of a row d of meta.difference_sql. For any other table it is NULL.
-- So the key of a distributed table must not repeat. Nor may a write's conditions name old_row, which is a tid.
-- Citus refuses to update site_id, so such a table is not written in place.
create or replace function meta.same_key_sql(p_table regclass, p_columns text[], p_key text[]) returns text
language plpgsql stable set search_path = '' as $$
begin
  if not meta.is_distributed(p_table) then
    return null;
  elsif coalesce(p_key, '{}') = '{}' then
    raise feature_not_supported using message = format('%s is distributed, so its rows need a key', p_table);
  end if;
  return (
    -- In arrays, NULL equals NULL.
    select 't.site_id = $1' || string_agg(format(
      case when a.attnotnull then ' and t.%I = d.old_%s' else ' and array[t.%I] = array[d.old_%s]' end,
      a.attname, array_position(p_columns, a.attname::text)), '')
    from pg_attribute as a
    where a.attrelid = p_table and a.attname = any (p_key));
end $$;
