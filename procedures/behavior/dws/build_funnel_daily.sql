create or replace procedure dws.build_funnel_daily(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
begin
  delete from dws.dws_funnel_daily where dt >= p_from and dt < p_to;

  insert into dws.dws_funnel_daily (dt, funnel_step, behavior_type, user_count, reached_count, step_rate, overall_rate)
  with days as (
    select dt,
      array[count(*) filter (where pv_count > 0), count(*) filter (where cart_count > 0),
        count(*) filter (where fav_count > 0), count(*) filter (where buy_count > 0)] as did,
      array[count(*), count(*) filter (where cart_count + fav_count + buy_count > 0),
        count(*) filter (where fav_count + buy_count > 0), count(*) filter (where buy_count > 0)] as reached
    from dws.dws_user_daily
    where dt >= p_from and dt < p_to
    group by dt
  )
  select dt, step, dwd.behavior_type(step), did[step], reached[step],
    round(reached[step]::numeric / nullif(reached[greatest(step - 1, 1)], 0), 8), round(reached[step]::numeric / reached[1], 8)
  from days, generate_series(1, 4) as step;
end $$;
comment on procedure dws.build_funnel_daily is 'Counts the users who took, and who reached, each step on a day.';

select etl.register_task(
  code => 'DWS_FUNNEL_DAILY', pipeline => 'behavior', layer => 'DWS',
  procedure => 'dws.build_funnel_daily', target => 'dws.dws_funnel_daily', depends_on => '{DWS_USER_DAILY}');
