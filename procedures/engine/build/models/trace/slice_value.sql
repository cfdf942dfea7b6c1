-- Stands for "some value" in a plan. The planner passes it on like a constant, but cannot compute with it.
create or replace function meta.slice_value(p_null anyelement)
returns anyelement language plpgsql stable as $$
begin
  return p_null;
end $$;
