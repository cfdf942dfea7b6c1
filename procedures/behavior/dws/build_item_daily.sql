create or replace procedure dws.build_item_daily(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
declare
  v_item_ids bigint[] := dwd.changed_ids('item');
  v_items_before bigint := (select sum(cardinality(item_ids)) from dws.dws_item_tally where dt >= p_from and dt < p_to);
begin
  for n in 0 .. p_to - p_from - 1 loop
    if v_item_ids is null then
      call dws.count_items(p_from + n);
    else
      call dws.recount_items(p_from + n, v_item_ids);
    end if;
  end loop;

  -- The run counts items, and not the rows that store them.
  if v_item_ids is null then
    perform etl.report(loaded => sum(cardinality(item_ids)), deleted => v_items_before)
    from dws.dws_item_tally where dt >= p_from and dt < p_to;
  else
    perform etl.report(updated => cardinality(v_item_ids));
  end if;
end $$;
comment on procedure dws.build_item_daily is 'Counts what was done with each item on a day.';

select etl.register_task(
  code => 'DWS_ITEM_DAILY', pipeline => 'behavior', layer => 'DWS', window_days => 1,
  procedure => 'dws.build_item_daily', target => 'dws.dws_item_daily',
  other_targets => '{dws.dws_item_tally}', depends_on => '{DWD_USER_BEHAVIOR_DI}',
  reach => '{"DWD_USER_BEHAVIOR_DI": "etl.same_keys"}');
