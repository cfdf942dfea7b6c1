create or replace function dws.winback_index(p_site_id bigint, p_as_of date, p_lookback_days integer default null)
returns setof dws.dws_member_winback_index language plpgsql stable set search_path = '' as $$
declare
  v_parameters jsonb := dws.index_parameters('WBI', p_site_id, p_as_of) || jsonb_strip_nulls(jsonb_build_object('lookback_days_recency', p_lookback_days));
  p record;
begin
  select * into p from jsonb_to_record(v_parameters) as (
    lookback_days_recency integer, overdue_alpha float8, overdue_weight_halflife_days float8,
    w_over float8, w_drop float8, w_re float8, w_value float8, call_min_days integer, call_min_lateness numeric);

  return query
  with members as (
    select m.*, gaps.usual, gaps.lateness
    from dws.member_activity(p_site_id, p_as_of, v_parameters) as m
    cross join lateral (
      select sum(gap * weight) / sum(weight) as usual,
        round((sum(case when gap < m.days_since_visit then weight else 0 end) / sum(weight))::numeric, 14) as lateness
      from generate_series(2, cardinality(m.visit_ages)) as i,
        -- Weights are relative to the latest gap's: the shares are the same, and their sum is never 0.
        lateral (select m.visit_ages[i] - m.visit_ages[i - 1], dws.decay(m.visit_ages[i - 1] - m.visit_ages[1], p.overdue_weight_halflife_days)) as g (gap, weight)
    ) as gaps
    where m.segment = 'OLD'
  ), components as (
    select *, coalesce(lateness, 0.5)::float8 ^ p.overdue_alpha as overdue_score,
      case when amount_60d > 0 then dws.clamp(1 - amount_14d * 60 / (amount_60d * 14)) else 0 end as drop_score
    from members
  )
  select p_site_id, member_id, p_as_of, p.lookback_days_recency, days_since_visit, round(usual::numeric, 1), dws.cents(recent_amount), dws.cents(cash_balance),
    dws.score(overdue_score), dws.score(drop_score), dws.score(recharge_score), dws.score(value_score),
    dws.score(p.w_over * overdue_score + p.w_drop * drop_score + p.w_re * recharge_score + p.w_value * value_score),
    days_since_seen >= p.call_min_days and coalesce(lateness >= p.call_min_lateness, days_since_seen >= 30),
    null::numeric
  from components;
end $$;
comment on function dws.winback_index is 'The raw win-back scores (WBI) of a site on any day; display_score is NULL. p_lookback_days overrides lookback_days_recency.';
