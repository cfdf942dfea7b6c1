-- Has the edits of a task's table and its partitions noted. Returns meta.parts_of it, or NULL if one was busy.
create or replace function meta.equip_target(p_table regclass, p_producers text[])
returns oid[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_parts oid[] := meta.parts_of(p_table);
begin
  -- Whoever writes to what was fetched or imported says so with etl.mark_changed.
  if not exists (select from meta.etl_task_config where task_code = any (p_producers) and kind not in ('fetch', 'import'))
  then
    return v_parts;
  end if;
  return (select v_parts from meta.table_parts(p_table) having bool_and(meta.add_edit_trigger(part)));
end $$;
