create or replace view ads.v_console_segment as
select rfm_segment, count(*) as user_count, round(count(*) / sum(count(*)) over (), 6) as share, sum(buy_count) as buy_count
from ads.ads_user_feature_wide
group by rfm_segment;
comment on view ads.v_console_segment is 'One row per RFM segment: its users, their share of all, and their buys.';
