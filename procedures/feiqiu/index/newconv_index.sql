create or replace function dws.newconv_index(p_site_id bigint, p_as_of date, p_lookback_days integer default null)
returns setof dws.dws_member_newconv_index language plpgsql stable set search_path = '' as $$
declare
  v_parameters jsonb := dws.index_parameters('NCI', p_site_id, p_as_of) || jsonb_strip_nulls(jsonb_build_object('lookback_days_recency', p_lookback_days));
  p record;
begin
  select * into p from jsonb_to_record(v_parameters) as (
    lookback_days_recency integer, no_touch_days_new float8, t2_target_days float8, salvage_start float8, salvage_end float8, welcome_window_days float8,
    active_new_visit_threshold_14d integer, active_new_recency_days integer, active_new_penalty float8,
    w_welcome float8, w_need float8, w_re float8, w_value float8);

  return query
  with members as (
    select *, coalesce(days_since_visit, days_since_recharge) as t,
      coalesce(visit_days_14d >= p.active_new_visit_threshold_14d and days_since_visit <= p.active_new_recency_days, false) as is_active
    from dws.member_activity(p_site_id, p_as_of, v_parameters)
    where segment = 'NEW'
  ), components as (
    select *, case when is_active then p.active_new_penalty else 1 end as k,
      case when has_returned then 0 else dws.clamp(1 - t / p.welcome_window_days) end as welcome_score,
      dws.clamp((t - p.no_touch_days_new) / (2 * p.t2_target_days - p.no_touch_days_new))
        * dws.clamp((p.salvage_end - days_since_seen) / (p.salvage_end - p.salvage_start)) as need_score
    from members
  )
  select p_site_id, member_id, p_as_of, p.lookback_days_recency, days_since_visit, days_since_recharge, dws.cents(recent_amount), dws.cents(cash_balance),
    dws.score(welcome_score), dws.score(need_score), dws.score(recharge_score), dws.score(value_score), k::numeric,
    dws.score(p.w_welcome * welcome_score + k * (p.w_need * need_score + p.w_re * recharge_score + p.w_value * value_score)),
    need_score > 0 and not is_active and days_since_seen > greatest(p.no_touch_days_new, 1),
    null::numeric
  from components;
end $$;
comment on function dws.newconv_index is 'The raw conversion scores (NCI) of a site on any day; display_score is NULL. p_lookback_days overrides lookback_days_recency.';
