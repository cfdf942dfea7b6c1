create or replace procedure ads.build_attribution_path(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' set work_mem = '64MB' as $$
begin
  delete from ads.ads_attribution_path where dt >= p_from and dt < p_to;

  insert into ads.ads_attribution_path (dt, path, session_count, is_converted, first_touch, last_touch)
  with sequences as (
    -- A session's steps as digits, such as 1112141. Many sessions share one.
    select dt, array_to_string(steps, '') as digits, count(*) as sessions
    from dwd.dwd_behavior_session
    where dt >= p_from and dt < p_to
    group by dt, digits
  ), paths as (
    select dt, right(regexp_replace(substring(digits from '^[123]*4?'), '(1)1+|(2)2+|(3)3+', '\1\2\3', 'g'), 5) as digits, sum(sessions) as sessions
    from sequences
    group by 1, 2
  )
  select dt, array_to_string(steps, '>'), sessions, digits like '%4', steps[1], steps[greatest(length(rtrim(digits, '4')), 1)]
  from paths,
    lateral (select array_agg(dwd.behavior_type(digit::integer) order by n) from string_to_table(digits, null) with ordinality as d (digit, n)) as named (steps);
end $$;
comment on procedure ads.build_attribution_path is 'Counts each day''s sessions by their path to the first buy.';

select etl.register_task(
  code => 'ADS_ATTRIBUTION_PATH', pipeline => 'behavior', layer => 'ADS', window_days => 1,
  procedure => 'ads.build_attribution_path', target => 'ads.ads_attribution_path', depends_on => '{DWD_USER_BEHAVIOR_DI}');
