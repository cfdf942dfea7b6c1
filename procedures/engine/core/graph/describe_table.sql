-- What Strata knows of a table: what was declared for it, completed from its tasks' code and the catalog as it is now.
create or replace function meta.describe_table(p_table regclass)
returns meta.etl_table language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning a catalog query takes longer than running it.
as $$
declare
  v_name text := p_table::text; -- In a condition, it would be spelt anew for each row.
  v_table meta.etl_table;
begin
  select * into v_table from meta.etl_table where table_name = v_name;
  v_table.table_name := v_name;
  v_table.producers := coalesce(v_table.producers, '{}');

  select coalesce(v_table.key_columns, g.key_columns), g.site_column,
    coalesce(v_table.time_column, v_table.replaced_by, g.time_column)
  into v_table.key_columns, v_table.site_column, v_table.time_column
  from meta.guessed_columns(p_table) as g;
  return v_table;
end $$;
