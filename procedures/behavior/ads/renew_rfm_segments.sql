create or replace procedure ads.renew_rfm_segments()
language plpgsql set search_path = '' as $$
declare
  v_mean record;
begin
  select avg(days_since_last_buy) as recency, avg(buy_days) as buy_days, avg(buy_count) as buys into v_mean
  from ads.ads_user_feature_wide where buy_count > 0;

  update ads.ads_user_feature_wide
  set rfm_segment = ads.rfm_segment(
    days_since_last_buy <= v_mean.recency, buy_days > v_mean.buy_days, buy_count > v_mean.buys)
  where rfm_segment <> ads.rfm_segment(
    days_since_last_buy <= v_mean.recency, buy_days > v_mean.buy_days, buy_count > v_mean.buys);
end $$;
comment on procedure ads.renew_rfm_segments is 'Holds every user against the means of all buyers, as they now stand.';
