create or replace function dws.cents(p_yuan numeric)
returns numeric language sql immutable parallel safe as $$
  select round(coalesce(p_yuan, 0), 2)
$$;
comment on function dws.cents is 'A sum of money rounded half away from zero to cents. A sum of nothing is 0.00.';
