create or replace procedure dws.build_user_daily(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
declare
  v_user_ids bigint[] := dwd.changed_ids('user');
  v_removed bigint;
  v_added bigint;
begin
  perform etl.add_partitions('dws.dws_user_daily', dwd.behavior_days(p_from, p_to));
  delete from dws.dws_user_daily
  where dt >= p_from and dt < p_to and (v_user_ids is null or user_id = any (v_user_ids));
  get diagnostics v_removed = row_count;

  insert into dws.dws_user_daily (
    dt, user_id, pv_count, cart_count, fav_count, buy_count, session_count, active_hours,
    buy_item_count, buy_category_count)
  select dt, user_id, event_count - cart - fav - buy, cart, fav, buy, cardinality(session_starts),
    bit_count(hour_bits::bit(24)),
    -- Few users buy twice in a day, and only theirs need a distinct count.
    case when buy < 2 then buy else (select count(distinct id) from unnest(bought_item_ids) as id) end,
    case when buy < 2 then buy else (select count(distinct id) from unnest(bought_category_ids) as id) end
  from dwd.dwd_behavior_trail
  cross join lateral (
    select count(*) filter (where step = 2) as cart, count(*) filter (where step = 3) as fav,
      count(*) filter (where step = 4) as buy,
      bit_or(1 << hour) as hour_bits -- A bit for each hour counts the distinct ones without a sort.
    from (select unnest(steps), unnest(hours)) as events (step, hour)) as counts
  where dt >= p_from and dt < p_to and (v_user_ids is null or user_id = any (v_user_ids));
  get diagnostics v_added = row_count;
  perform etl.report(loaded => v_added, deleted => v_removed); -- Or a buyer would count twice.

  delete from dws.dws_user_buys
  where dt >= p_from and dt < p_to and (v_user_ids is null or user_id = any (v_user_ids));

  insert into dws.dws_user_buys (dt, user_id, item_ids, category_ids)
  select dt, user_id, bought_item_ids, bought_category_ids
  from dwd.dwd_behavior_trail
  where dt >= p_from and dt < p_to and (v_user_ids is null or user_id = any (v_user_ids))
    and bought_item_ids is not null;

  if v_user_ids is not null then
    perform etl.mark_changed(window_start => p_from, window_end => p_to, keys => etl.changed_keys());
  end if;
end $$;
comment on procedure dws.build_user_daily is 'Counts what each user did on a day, and lists what they bought.';

select etl.register_task(
  code => 'DWS_USER_DAILY', pipeline => 'behavior', layer => 'DWS', window_days => 1,
  procedure => 'dws.build_user_daily', target => 'dws.dws_user_daily', other_targets => '{dws.dws_user_buys}',
  depends_on => '{DWD_USER_BEHAVIOR_DI}', reach => '{"DWD_USER_BEHAVIOR_DI": "etl.same_keys"}');
