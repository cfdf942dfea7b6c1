create or replace function dws.salaries(p_site_id bigint, p_from date, p_to date, p_rules dws.v_pay_rules[])
returns setof dws.dws_assistant_salary_calc language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_unfetched datemultirange := dws.unfetched_days(p_site_id);
  -- As JSON, since a Citus node does not know the view's type.
  v_rules jsonb := (select jsonb_agg(rule || jsonb_build_object('days', days)) from unnest(p_rules));
begin
  return query
  with rules as materialized (
    select * from jsonb_to_recordset(v_rules) as r (
      kind text, days daterange, tier_code text, min_hours numeric, base_deduction numeric,
      bonus_deduction_ratio numeric, assistant_level integer, base_price numeric, bonus_price numeric,
      rule_type text, amount numeric, min_bonus_hours numeric, hours_rank integer)
  ), priced as (
    select dws.month_of(d.stat_date) as stat_month, d.assistant_id, bool_and(p.base_price is not null) as has_prices,
      (array_agg(d.assistant_level order by d.stat_date desc))[1] as last_level,
      sum((d.base_seconds + d.room_seconds) * p.base_price) as base_value,
      sum(d.bonus_seconds * p.bonus_price) as bonus_value
    from dws.dws_assistant_daily_detail as d
    left join rules as p on p.kind = 'price' and p.assistant_level = d.assistant_level and p.days @> d.stat_date
    where d.site_id = p_site_id and d.stat_date >= p_from and d.stat_date < p_to and d.service_count > 0
    group by 1, 2
  ), months as (
    select m.stat_month, m.assistant_id, p.last_level, m.effective_seconds, m.bonus_seconds, m.hours_rank,
      gaps.unfetched, t.tier_code, t.base_deduction, t.bonus_deduction_ratio,
      round((p.base_value - (m.base_seconds + m.room_seconds) * t.base_deduction) / 3600, 2) as base_income,
      round(p.bonus_value * (1 - t.bonus_deduction_ratio) / 3600, 2) as bonus_income,
      case when not isempty(gaps.unfetched) then 'incomplete'
        when t.tier_code is null then 'no_tier'
        when not p.has_prices then 'no_price'
        when m.total_seconds <> m.effective_seconds then 'unknown_course'
        else 'ok' end as status
    from dws.dws_assistant_monthly_summary as m
    join priced as p using (stat_month, assistant_id)
    cross join lateral (select v_unfetched * datemultirange(daterange(m.stat_month, dws.month_after(m.stat_month))))
      as gaps (unfetched)
    left join lateral (
      select tier_code, base_deduction, bonus_deduction_ratio from rules
      where kind = 'tier' and days @> m.stat_month and min_hours * 3600 <= m.effective_seconds
      order by min_hours desc limit 1) as t on true
    where m.site_id = p_site_id and m.stat_month >= p_from and m.stat_month < p_to
  ), pay as (
    select m.stat_month, m.assistant_id, m.tier_code, m.base_deduction, m.bonus_deduction_ratio,
      m.base_income, m.bonus_income, round(r.guarantee, 2) as guarantee,
      dws.cents(greatest(r.guarantee - m.base_income - m.bonus_income, 0)) as topup,
      dws.cents(r.sprint) as sprint, dws.cents(r.top_rank) as top_rank
    from months as m
    cross join lateral (
      select max(amount) filter (where rule_type = 'GUARANTEE') as guarantee,
        max(amount) filter (where rule_type = 'SPRINT') as sprint,
        max(amount) filter (where rule_type = 'TOP_RANK') as top_rank
      from rules as b
      where b.kind = 'bonus' and b.days @> m.stat_month
        and (b.assistant_level is null or b.assistant_level = m.last_level)
        and (b.min_hours is null or b.min_hours * 3600 <= m.effective_seconds)
        and (b.min_bonus_hours is null or b.min_bonus_hours * 3600 <= m.bonus_seconds)
        and (b.hours_rank is null or b.hours_rank = m.hours_rank)) as r
    where m.status = 'ok'
  )
  select p_site_id, stat_month, assistant_id, m.status, p.tier_code,
    p.base_income, p.bonus_income, p.topup, p.sprint, p.top_rank,
    p.base_income + p.bonus_income + p.topup + p.sprint + p.top_rank,
    m.last_level, m.effective_seconds, m.bonus_seconds, m.hours_rank,
    p.base_deduction, p.bonus_deduction_ratio, p.guarantee, m.unfetched
  from months as m left join pay as p using (stat_month, assistant_id);
end $$;
comment on function dws.salaries is
  'The pay that some rules give in the months from p_from to before p_to, both firsts of a month, or why none.';
