create or replace function dws.ratio(p_part numeric, p_whole numeric)
returns numeric language sql immutable parallel safe as $$
  select round(p_part / nullif(p_whole, 0), 6)
$$;
comment on function dws.ratio is 'A fraction to six decimals, of any size; NULL when the divisor is 0.';
