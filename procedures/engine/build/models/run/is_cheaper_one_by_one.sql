-- Whether to compute slices one by one, or all in one pass. One by one loses where no index serves, and where the
-- slices are much of the table, which the planner's estimates do not show. The search path stays the procedure's.
create or replace function meta.is_cheaper_one_by_one(
  p_model meta.etl_model, p_slice text, p_one_by_one text, p_one_pass text, p_values anyarray)
returns boolean language plpgsql as $$
declare
  c_few constant integer := 20;
  c_small_cost constant numeric := 2000; -- Planning the other way would take as long as it could save.
  v_cost numeric;
  v_is_much boolean;
begin
  if pg_catalog.cardinality(p_values) = 1 then
    return true;
  elsif pg_catalog.cardinality(p_values) > c_few then
    execute pg_catalog.format('select count(*) * 3 > (select reltuples from pg_class where oid = $1 and reltuples > 0)
      from %s as t where %s', p_model.table_oid, p_slice)
    into v_is_much using p_model.table_oid, p_values;
    if v_is_much then
      return false;
    end if;
  end if;

  v_cost := meta.slices_cost(p_one_by_one, p_values);
  if v_cost < c_small_cost then
    return true;
  end if;
  return v_cost < meta.slices_cost(p_one_pass, p_values);
end $$;
