create or replace function dws.behavior_as_of_day()
returns date language sql stable set search_path = '' as $$
  with days as materialized (
    select dt, count(*) as users, max(count(*)) over () as most_users from dws.dws_user_daily group by dt
  )
  select d.dt
  from days as d
  cross join lateral (
    select count(*) as days, percentile_disc(0.5) within group (order by b.users) as usual_users
    from days as b where b.dt between d.dt - 7 and d.dt - 1) as week_before
  where case
    -- After a full week, that week is the measure, so that a shop which has shrunk still moves on.
    when week_before.days = 7 then d.users * 10 >= week_before.usual_users
    when week_before.days = 0 and d.users = 1 then d.most_users = 1
    else d.users * 10 >= d.most_users end
  order by d.dt desc
  limit 1
$$;
comment on function dws.behavior_as_of_day is
  'The latest day with real traffic. A day with under a tenth of the usual users is taken for wrongly dated events, '
  'and so is a lone user''s after a week without any.';
