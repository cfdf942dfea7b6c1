create or replace function meta.model(p_table_name text)
returns meta.etl_model language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_model meta.etl_model;
begin
  select * into v_model from meta.etl_model where table_name = p_table_name;
  if not found then
    perform meta.check_name('model', p_table_name, array(select table_name from meta.etl_model));
  end if;
  return v_model;
end $$;
