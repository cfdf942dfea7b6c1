-- The windows in which the tables that a task reads have rows, going by the columns in meta.etl_other_time.
create or replace function meta.other_time_span(p_task meta.etl_task_config, p_site meta.etl_site)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select coalesce(range_agg(meta.span_of_rows(table_oid, time_column, p_task.grain, p_site, '(,)')), '{}')
    from meta.etl_other_time, meta.find_table(table_name) as table_oid
    where task_code = p_task.task_code and meta.column_type(table_oid, time_column) is not null
      and meta.is_readable(table_name));
end $$;
