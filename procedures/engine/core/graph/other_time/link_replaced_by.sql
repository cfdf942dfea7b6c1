-- Notes by which column the windows of some tasks' tables are replaced, where their code names just one. That says
-- more than the catalog does. Returns the readers of the tables whose time column may now be another.
create or replace function meta.link_replaced_by(p_tasks text[])
returns text[] language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_tables text[];
begin
  with named as materialized (
    select x.table_name, (
      select min(name) from meta.etl_task_config as t, meta.deleting_columns(t, meta.find_table(x.table_name)) as name
      where t.task_code = any (x.producers) and t.is_windowed and t.procedure is not null
      having count(distinct name) = 1) as replaced_by
    from meta.etl_table as x where x.producers && p_tasks
  ), changed as (
    update meta.etl_table as x set replaced_by = n.replaced_by
    from named as n where n.table_name = x.table_name and n.replaced_by is distinct from x.replaced_by
    returning x.table_name
  )
  select array_agg(table_name) into v_tables from changed;
  return array(select task_code from meta.etl_dependency where table_name = any (v_tables));
end $$;
