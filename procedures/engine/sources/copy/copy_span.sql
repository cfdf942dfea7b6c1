-- The days on which a copy has rows, for meta.data_span. NULL for any other task.
create or replace function meta.copy_span(p_task_code text, p_site meta.etl_site)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_table regclass := (
    select to_regclass(targets[1]) from meta.etl_task_config where task_code = p_task_code and kind = 'copy');
  v_time_column text := case when v_table is not null then (meta.describe_table(v_table)).time_column end;
  v_span tstzmultirange;
begin
  if v_time_column is not null then
    execute meta.days_sql(v_table, v_time_column, v_table::text, p_site) into v_span;
  end if;
  return v_span;
end $$;
