create or replace function dws.score(p_value double precision)
returns numeric language sql immutable parallel safe as $$
  select round(p_value::numeric, 8)
$$;
comment on function dws.score is 'A score to eight decimals, which hides the noise of adding floats in another order.';
