create or replace function dws.member_activity(p_site_id bigint, p_as_of date, p_parameters jsonb)
returns table (
  member_id bigint, segment text, days_since_visit integer, days_since_recharge integer, days_since_seen integer,
  has_returned boolean, visit_ages integer[], visit_days_14d bigint, amount_14d numeric, amount_60d numeric,
  recent_amount numeric, cash_balance numeric, recharge_score double precision, value_score double precision)
language plpgsql stable set search_path = '' as $$
#variable_conflict use_column
declare
  v_site etl.sites := (select s from etl.sites as s where pipeline = 'feiqiu' and site_id = p_site_id);
  v_day_end timestamptz := etl.day_start(p_as_of + 1, v_site.time_zone, v_site.day_start);
  v_is_past boolean := coalesce(p_as_of < dws.as_of_day(p_site_id), false);
  p record;
begin
  select * into p from jsonb_to_record(p_parameters) as (
    lookback_days_recency integer, visit_lookback_days integer, new_visit_threshold integer, new_days_threshold integer,
    enable_stop_high_balance_exception integer, high_balance_threshold numeric,
    h_recharge float8, "amount_base_M0" float8, "balance_base_B0" float8);

  return query
  with recent as (
    select member_id, min(age) filter (where is_visit) as days_since_visit,
      array_agg(distinct age order by age) filter (where is_visit and age < p.visit_lookback_days) as visit_ages,
      count(distinct age) filter (where is_visit and age < 14) as visit_days_14d,
      sum(gross_amount) filter (where age < 14) as amount_14d,
      sum(gross_amount) filter (where age < 60) as amount_60d,
      sum(gross_amount) filter (where age < p.visit_lookback_days) as amount
    from dws.dws_member_visit_detail, lateral (select p_as_of - visit_date) as a (age)
    where site_id = p_site_id and visit_date <= p_as_of
      and visit_date > p_as_of - greatest(p.visit_lookback_days, p.lookback_days_recency, 60)
    group by member_id
  ), cards as (
    -- A past day has the balances at its end, and the latest day the current ones.
    select member_id, sum(balance) as cash,
      sum(balance) >= p.high_balance_threshold and p.enable_stop_high_balance_exception = 1 as is_kept
    from dws.v_member_card
    where site_id = p_site_id and is_cash
      and case when v_is_past then valid_from < v_day_end and v_day_end <= valid_to else is_current end
    group by member_id
  ), candidates as (
    select member_id from recent where days_since_visit < p.lookback_days_recency
    union
    select member_id from dwd.dwd_recharge_order
    where site_id = p_site_id and settle_type = 5 -- a top-up
      and biz_date <= p_as_of and biz_date > p_as_of - p.lookback_days_recency
    union
    select member_id from cards where is_kept
  ), seen as materialized (
    -- What lies further back is looked up by member, so the cost does not grow with history.
    -- Materialised, so that each look-up runs once, however often its result is used below.
    select c.member_id, r.visit_ages, r.visit_days_14d, r.amount_14d, r.amount_60d, r.amount, k.cash,
      early.first_day, early.visit_days,
      coalesce(r.days_since_visit, p_as_of - (
        select max(visit_date) from dws.dws_member_visit_detail as v
        where v.site_id = p_site_id and v.member_id = c.member_id and v.is_visit and v.visit_date <= p_as_of)
      ) as since_visit,
      p_as_of - (
        select max(biz_date) from dwd.dwd_recharge_order as o
        where o.site_id = p_site_id and o.member_id = c.member_id and o.settle_type = 5 and o.biz_date <= p_as_of
      ) as since_top_up
    from candidates as c
    left join recent as r using (member_id)
    left join cards as k using (member_id)
    cross join lateral (
      -- Visit days are counted only far enough to tell whether they exceed the threshold, and whether they exceed 1.
      select min(visit_date) as first_day, count(*) as visit_days
      from (
        select distinct visit_date from dws.dws_member_visit_detail as v
        where v.site_id = p_site_id and v.member_id = c.member_id and v.is_visit and v.visit_date <= p_as_of
        order by visit_date limit p.new_visit_threshold + 2) as first_few) as early
  )
  select member_id,
    case
      when least(since_visit, since_top_up) < p.lookback_days_recency
        and (visit_days <= p.new_visit_threshold or p_as_of - first_day <= p.new_days_threshold) then 'NEW'
      else 'OLD'
    end as segment,
    since_visit, since_top_up, least(since_visit, since_top_up) as days_since_seen,
    visit_days > 1 as has_returned, visit_ages, coalesce(visit_days_14d, 0),
    coalesce(amount_14d, 0), coalesce(amount_60d, 0), coalesce(amount, 0), coalesce(cash, 0),
    coalesce(dws.decay(since_top_up, p.h_recharge), 0) as recharge_score,
    ln(1 + greatest(amount, 0) / p."amount_base_M0") + ln(1 + greatest(cash, 0) / p."balance_base_B0") as value_score
  from seen
  where least(since_visit, since_top_up) is not null;
end $$;
comment on function dws.member_activity is
  'What WBI and NCI share: each NEW or OLD member on a day, given dws.index_parameters. '
  'visit_ages are days since each recent visit day, latest first.';
