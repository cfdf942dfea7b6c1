-- Whether a table that a task's run has read bears on its results, and is not among its declared dependencies.
-- A view stands for its tables, which the run has read too. A model finds its sources itself.
create or replace function meta.is_undeclared(p_task_code text, p_table_name text)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_table regclass := meta.find_table(p_table_name);
  v_producers text[];
begin
  if v_table is null
    or exists (select from meta.etl_dependency
      where task_code = p_task_code and table_name = p_table_name and not is_found)
    or not exists (select from meta.etl_task_config where task_code = p_task_code and kind = 'transform')
    or exists (select from meta.etl_model where task_code = p_task_code)
  then
    return false;
  end if;

  v_producers := (select producers from meta.etl_table where table_name = p_table_name);
  if v_producers <> '{}' then
    return p_task_code <> all (v_producers) and not v_producers <@ array(
      select producer from meta.etl_dependency where task_code = p_task_code and not is_found);
  end if;
  return ((select relkind <> 'v' from pg_class where oid = v_table)
      or exists (select from meta.etl_watch where table_name = p_table_name))
    -- What the task also writes is its own memory, or its log.
    and not exists (select from meta.etl_lineage
      where task_code = p_task_code and table_name = p_table_name and access = 'write')
    and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = v_table and deptype = 'e')
    -- A child is read through its parent, and watched with it.
    and not exists (select from pg_inherits as i join meta.etl_lineage as l on l.table_name = i.inhparent::regclass::text
      where i.inhrelid = v_table and l.task_code = p_task_code and l.access = 'read');
end $$;
