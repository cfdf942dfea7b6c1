-- Whether to compute slices one by one, or all in one pass. One by one loses where no index serves, and where the
-- slices are much of the table, which the planner's estimates do not show. The search path stays the procedure's.
create or replace function meta.is_cheaper_one_by_one(
  p_model meta.etl_model, p_slice text, p_one_by_one text, p_one_pass text, p_values anyarray)
returns boolean language plpgsql as $$
declare
  c_few constant integer := 20;
  v_plans jsonb[] := '{}';
  v_plan jsonb;
  v_query text;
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

  foreach v_query in array array[p_one_by_one, p_one_pass] loop
    execute 'explain (format json) ' || v_query into v_plan using null::bigint, p_values;
    v_plans := v_plans || (v_plan #> '{0,Plan,Total Cost}');
  end loop;
  return v_plans[1] < v_plans[2];
end $$;
