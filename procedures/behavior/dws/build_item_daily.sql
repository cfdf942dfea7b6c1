-- With sorts discouraged, the plan has only those that are asked for here.
create or replace procedure dws.build_item_daily(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' set work_mem = '128MB' set enable_sort = off set enable_nestloop = off as $$
declare
  v_day date;
  v_removed bigint;
begin
  with removed as (delete from dws.dws_item_tally where dt >= p_from and dt < p_to returning item_ids)
  select sum(cardinality(item_ids)) into v_removed from removed;

  foreach v_day in array dwd.behavior_days(p_from, p_to) loop
    insert into dws.dws_item_tally (dt, pv_count, cart_count, fav_count, buy_count, buyer_count, item_ids)
    with totals as (
      -- A day has hundreds of thousands of items, and sorting bare ids is faster than hashing them.
      select item_id, count(*) as events
      from (select unnest(item_ids) from dwd.dwd_behavior_trail where dt = v_day order by 1) as events (item_id)
      group by item_id
    ), beyond_views as (
      select item_id, count(*) as events, count(*) filter (where step = 2) as cart, count(*) filter (where step = 3) as fav,
        count(*) filter (where step = 4) as buy, count(distinct user_id) filter (where step = 4) as buyers
      from (select user_id, unnest(item_ids), unnest(steps) from dwd.dwd_behavior_trail where dt = v_day and 1 < any (steps)) as events (user_id, item_id, step)
      where step > 1
      group by item_id
    ), counts as (
      select item_id, t.events - coalesce(b.events, 0) as pv, cart, fav, buy, buyers
      from totals as t left join beyond_views as b using (item_id)
      order by item_id
    )
    select v_day, pv, coalesce(cart, 0), coalesce(fav, 0), coalesce(buy, 0), coalesce(buyers, 0), array_agg(item_id)
    from counts
    group by pv, cart, fav, buy, buyers;
  end loop;

  perform etl.report(loaded => sum(cardinality(item_ids)), deleted => v_removed) from dws.dws_item_tally where dt >= p_from and dt < p_to;
end $$;
comment on procedure dws.build_item_daily is 'Counts what was done with each item on a day.';

select etl.register_task(
  code => 'DWS_ITEM_DAILY', pipeline => 'behavior', layer => 'DWS', window_days => 1, procedure => 'dws.build_item_daily',
  target => 'dws.dws_item_daily', other_targets => '{dws.dws_item_tally}', depends_on => '{DWD_USER_BEHAVIOR_DI}');
