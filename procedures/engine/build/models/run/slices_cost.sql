-- The planner's estimate for a query that knows the slices' values as $2. The search path stays the procedure's.
create or replace function meta.slices_cost(p_query text, p_values anyarray)
returns numeric language plpgsql
set max_parallel_workers_per_gather = 0 -- A statement that writes gets no workers.
as $$
declare
  v_plan jsonb;
begin
  execute 'explain (format json) ' || p_query into v_plan using null::bigint, p_values;
  return (v_plan #> '{0,Plan,Total Cost}')::numeric;
end $$;
