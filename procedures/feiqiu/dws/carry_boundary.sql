create or replace function dws.carry_boundary(p_as_of date)
returns date language sql immutable parallel safe as $$
  select p_as_of - 89 - (p_as_of - date '1970-01-01') % 30
$$;
comment on function dws.carry_boundary is 'The first day that a snapshot reads; earlier ones are carried as totals. It leaves at least 90 days, and moves once in 30.';
