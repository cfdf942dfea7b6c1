-- A model's time column, if a procedure that reads the model, or a check, has a use for the days that change.
create or replace function meta.reported_time_column(p_model meta.etl_model)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if exists (select from meta.etl_dependency where source = p_model.task_code)
    or exists (select from meta.etl_check where task_code = p_model.task_code and time_column is not null)
  then
    return (meta.describe_table(p_model.table_oid)).time_column;
  end if;
  return null;
end $$;
