create or replace function dwd.behavior_type(funnel_step integer)
returns text language sql immutable parallel safe as $$
  select case funnel_step when 1 then 'pv' when 2 then 'cart' when 3 then 'fav' when 4 then 'buy' end
$$;
comment on function dwd.behavior_type is 'The behaviour of a funnel step.';
