create or replace function dws.decay(p_days double precision, p_half_life double precision)
returns double precision language sql immutable parallel safe as $$
  select case when p_days > 100 * p_half_life then 0 else 2 ^ (-p_days / p_half_life) end
$$;
comment on function dws.decay is 'Halves every p_half_life days. It is 0 after 100 half-lives, so that products of decays cannot underflow.';
