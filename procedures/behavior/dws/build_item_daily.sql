create or replace procedure dws.build_item_daily(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' set work_mem = '128MB' set enable_sort = off as $$
declare
  v_days date[] := dwd.behavior_days(p_from, p_to);
  v_day date;
begin
  perform etl.add_partitions('dws.dws_item_daily', v_days);
  delete from dws.dws_item_daily where dt >= p_from and dt < p_to;

  foreach v_day in array v_days loop
    insert into dws.dws_item_daily (
      dt, item_id, pv_count, cart_count, fav_count, buy_count, buyer_count, pv_to_buy_rate, cart_to_buy_rate, fav_to_buy_rate)
    with touches (item_id, step) as (
      select unnest(item_ids), unnest(steps) from dwd.dwd_behavior_trail where dt = v_day
      union all
      -- Each buyer once more, as step 0: a count(distinct) below would sort all events.
      select item_id, 0::smallint
      from (select distinct user_id, unnest(bought_item_ids) as item_id from dwd.dwd_behavior_trail where dt = v_day and bought_item_ids is not null) as buyers
    ), counts as (
      select item_id, count(*) filter (where step = 1) as pv, count(*) filter (where step = 2) as cart,
        count(*) filter (where step = 3) as fav, count(*) filter (where step = 4) as buy, count(*) filter (where step = 0) as buyers
      from touches
      group by item_id
    )
    select v_day, item_id, pv, cart, fav, buy, buyers, buy::float8 / nullif(pv, 0), buy::float8 / nullif(cart, 0), buy::float8 / nullif(fav, 0)
    from counts;
  end loop;
end $$;
comment on procedure dws.build_item_daily is 'Counts what was done with each item on a day.';

select etl.register_task(
  code => 'DWS_ITEM_DAILY', pipeline => 'behavior', layer => 'DWS', window_days => 1,
  procedure => 'dws.build_item_daily', target => 'dws.dws_item_daily', depends_on => '{DWD_USER_BEHAVIOR_DI}');
