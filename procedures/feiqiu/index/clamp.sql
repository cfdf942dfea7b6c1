create or replace function dws.clamp(p_value double precision)
returns double precision language sql immutable parallel safe as $$
  select least(greatest(p_value, 0), 1)
$$;
comment on function dws.clamp is 'Limits a value to 0..1; NULL gives 0.';
