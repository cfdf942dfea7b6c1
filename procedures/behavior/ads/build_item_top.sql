create or replace procedure ads.build_item_top(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
begin
  delete from ads.ads_item_top where dt >= p_from and dt < p_to;

  insert into ads.ads_item_top (dt, item_rank, item_id, buy_count, pv_count, buyer_count)
  with ranked as (
    select dt, row_number() over (partition by dt order by buy_count desc, pv_count desc, item_id) as item_rank,
      item_id, buy_count, pv_count, buyer_count
    from dws.dws_item_daily
    where dt >= p_from and dt < p_to and buy_count > 0
  )
  select dt, item_rank, item_id, buy_count, pv_count, buyer_count from ranked where item_rank <= 100;
end $$;
comment on procedure ads.build_item_top is 'Ranks each day''s bought items.';

select etl.register_task(
  code => 'ADS_ITEM_TOP', pipeline => 'behavior', layer => 'ADS', window_days => 1,
  procedure => 'ads.build_item_top', target => 'ads.ads_item_top', depends_on => '{DWS_ITEM_DAILY}');
