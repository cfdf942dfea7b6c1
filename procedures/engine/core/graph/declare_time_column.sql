-- Records which column puts a table's rows in windows. With none, p_by takes back only its own earlier declaration.
create or replace function meta.declare_time_column(
  p_table regclass, p_by text, p_time_column text, p_end_column text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.check_time_column(p_table, name) from unnest(array[p_time_column, p_end_column]) as name;

  insert into meta.etl_table as t (table_name, time_column, end_column, declared_by)
  values (p_table::text, p_time_column, p_end_column, p_by)
  on conflict (table_name) do update
  set time_column = excluded.time_column, end_column = excluded.end_column, declared_by = excluded.declared_by
  where (p_time_column is not null or t.declared_by = p_by)
    and (t.time_column, t.end_column) is distinct from (p_time_column, p_end_column);
end $$;
