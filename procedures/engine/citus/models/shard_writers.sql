-- The tasks that fill a distributed table, and so log its changes in place of the triggers that it cannot have.
-- NULL for any other table.
create or replace function meta.shard_writers(p_table_name text)
returns text[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if not meta.lies_on_nodes(p_table_name) then
    return null;
  end if;
  return array(
    select task_code from meta.task_targets where table_oid = meta.find_table(p_table_name) order by task_code);
end $$;
