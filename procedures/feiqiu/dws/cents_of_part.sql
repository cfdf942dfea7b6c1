create or replace function dws.cents_of_part(p_part numeric, p_running_total numeric)
returns numeric language sql immutable parallel safe as $$
  select round(p_running_total, 2) - round(p_running_total - p_part, 2)
$$;
comment on function dws.cents_of_part is 'Rounds one of several parts, given the running total that includes it, so that the rounded parts add up to the rounded whole.';
