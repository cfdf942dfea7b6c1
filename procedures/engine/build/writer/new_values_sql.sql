-- The list of the wanted values in a row d of meta.difference_sql.
create or replace function meta.new_values_sql(p_columns text[]) returns text
language plpgsql immutable set search_path = '' set plan_cache_mode = force_generic_plan as $$
begin
  return (select string_agg('d.new_' || n, ', ') from generate_series(1, cardinality(p_columns)) as n);
end $$;
