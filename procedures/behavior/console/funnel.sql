create or replace function dws.funnel(first_day date, last_day date)
returns table (
  funnel_step integer, behavior_type text, user_count bigint, reached_count bigint,
  step_rate numeric, overall_rate numeric)
language sql stable set search_path = '' set work_mem = '64MB' as $$
  with users as (
    select max(pv_count) > 0 as pv, max(cart_count) > 0 as cart, max(fav_count) > 0 as fav, max(buy_count) > 0 as buy
    from dws.dws_user_daily
    where dt between first_day and last_day
    group by user_id
  ), counts as (
    select
      array[count(*) filter (where pv), count(*) filter (where cart),
        count(*) filter (where fav), count(*) filter (where buy)] as did,
      array[count(*), count(*) filter (where cart or fav or buy),
        count(*) filter (where fav or buy), count(*) filter (where buy)] as reached
    from users
    having count(*) > 0
  )
  select step, dwd.behavior_type(step), did[step], reached[step],
    round(reached[step]::numeric / nullif(reached[greatest(step - 1, 1)], 0), 8),
    round(reached[step]::numeric / reached[1], 8)
  from counts, generate_series(1, 4) as step
  order by step
$$;
comment on function dws.funnel is
  'dws_funnel_daily for a period, both days included. A user counts once, by their furthest step on any of its days.';
