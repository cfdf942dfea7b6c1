create or replace procedure ads.build_attribution_path(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
declare
  c_longest_path constant integer := 5;
begin
  delete from ads.ads_attribution_path where dt >= p_from and dt < p_to;

  insert into ads.ads_attribution_path (dt, path, session_count, is_converted, first_touch, last_touch)
  with sequences as (
    -- A session's steps as digits, such as 1112141, where 4 is a buy. Many sessions share one.
    select dt, array_to_string(steps, '') as digits, count(*) as sessions
    from dwd.dwd_behavior_session
    where dt >= p_from and dt < p_to
    group by dt, digits
  ), to_first_buy as ( -- 111214
    select dt, substring(digits from '^[123]*4?') as digits, sessions from sequences
  ), without_repeats as ( -- 1214
    select dt, regexp_replace(digits, '(1)1+|(2)2+|(3)3+', '\1\2\3', 'g') as digits, sessions from to_first_buy
  ), paths as (
    select dt, right(digits, c_longest_path) as digits, sum(sessions) as sessions from without_repeats group by 1, 2
  )
  select dt, array_to_string(steps, '>'), sessions,
    digits like '%4' as is_converted,
    steps[1] as first_touch,
    steps[greatest(length(rtrim(digits, '4')), 1)] as last_touch -- before the buy, unless the buy stands alone
  from paths
  cross join lateral (
    select array_agg(dwd.behavior_type(digit::integer) order by n) as steps
    from string_to_table(digits, null) with ordinality as d (digit, n)) as named;
end $$;
comment on procedure ads.build_attribution_path is 'Counts each day''s sessions by their path to the first buy.';

select etl.register_task(
  code => 'ADS_ATTRIBUTION_PATH', pipeline => 'behavior', layer => 'ADS', window_days => 1,
  procedure => 'ads.build_attribution_path', target => 'ads.ads_attribution_path',
  depends_on => '{DWD_USER_BEHAVIOR_DI}');
