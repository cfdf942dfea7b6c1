create or replace procedure dws.build_assistant_salary(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
declare
  v_from date := dws.month_of(p_from);
  v_to date := dws.month_after(p_to - 1);
  v_unfetched datemultirange := dws.unfetched_days(p_site_id);
begin
  delete from dws.dws_assistant_salary_calc where site_id = p_site_id and salary_month >= v_from and salary_month < v_to;

  insert into dws.dws_assistant_salary_calc (
    site_id, salary_month, assistant_id, status, assistant_level, effective_seconds, bonus_seconds, hours_rank, unfetched_days,
    tier_code, base_deduction, bonus_deduction_ratio, guarantee_amount,
    base_income, bonus_income, guarantee_topup, sprint_bonus, rank_bonus, gross_salary)
  with tiers as materialized (
    select * from dws.cfg_performance_tier where site_id = p_site_id
  ), bonus_rules as materialized (
    select * from dws.cfg_bonus_rules where site_id = p_site_id
  ), priced as (
    select salary_month as stat_month, assistant_id, bool_and(base_price is not null) as has_prices,
      (array_agg(assistant_level order by stat_date desc))[1] as last_level,
      sum(base_and_room_seconds * base_price) as base_value, sum(bonus_seconds * bonus_price) as bonus_value
    from dws.v_salary_lines
    where site_id = p_site_id and stat_date >= v_from and stat_date < v_to
    group by salary_month, assistant_id
  ), months as (
    select m.stat_month, m.assistant_id, p.last_level, m.effective_seconds, m.bonus_seconds, m.hours_rank, gaps.unfetched,
      t.tier_code, t.base_deduction, t.bonus_deduction_ratio,
      round((p.base_value - (m.base_seconds + m.room_seconds) * t.base_deduction) / 3600, 2) as base_income,
      round(p.bonus_value * (1 - t.bonus_deduction_ratio) / 3600, 2) as bonus_income,
      case when not isempty(gaps.unfetched) then 'incomplete'
        when t.tier_code is null then 'no_tier'
        when not p.has_prices then 'no_price'
        when m.total_seconds <> m.effective_seconds then 'unknown_course'
        else 'ok' end as status
    from dws.dws_assistant_monthly_summary as m
    join priced as p using (stat_month, assistant_id)
    cross join lateral (select v_unfetched * datemultirange(daterange(m.stat_month, dws.month_after(m.stat_month)))) as gaps (unfetched)
    left join lateral (
      select tier_code, base_deduction, bonus_deduction_ratio from tiers
      where daterange(effective_from, effective_to, '[]') @> m.stat_month and min_hours * 3600 <= m.effective_seconds
      order by min_hours desc limit 1) as t on true
    where m.site_id = p_site_id and m.stat_month >= v_from and m.stat_month < v_to
  ), pay as (
    select m.stat_month, m.assistant_id, m.tier_code, m.base_deduction, m.bonus_deduction_ratio, m.base_income, m.bonus_income,
      round(r.guarantee, 2) as guarantee, dws.cents(greatest(r.guarantee - m.base_income - m.bonus_income, 0)) as topup,
      dws.cents(r.sprint) as sprint, dws.cents(r.top_rank) as top_rank
    from months as m
    cross join lateral (
      select max(amount) filter (where rule_type = 'GUARANTEE') as guarantee,
        max(amount) filter (where rule_type = 'SPRINT') as sprint,
        max(amount) filter (where rule_type = 'TOP_RANK') as top_rank
      from bonus_rules as b
      where daterange(b.effective_from, b.effective_to, '[]') @> m.stat_month
        and (b.assistant_level is null or b.assistant_level = m.last_level)
        and (b.min_hours is null or b.min_hours * 3600 <= m.effective_seconds)
        and (b.min_bonus_hours is null or b.min_bonus_hours * 3600 <= m.bonus_seconds)
        and (b.hours_rank is null or b.hours_rank = m.hours_rank)) as r
    where m.status = 'ok'
  )
  select p_site_id, stat_month, assistant_id, m.status, m.last_level, m.effective_seconds, m.bonus_seconds, m.hours_rank, m.unfetched,
    p.tier_code, p.base_deduction, p.bonus_deduction_ratio, p.guarantee,
    p.base_income, p.bonus_income, p.topup, p.sprint, p.top_rank, p.base_income + p.bonus_income + p.topup + p.sprint + p.top_rank
  from months as m left join pay as p using (stat_month, assistant_id);
end $$;
comment on procedure dws.build_assistant_salary is 'Calculates pay for each month that the given days touch, or says why it cannot.';

select etl.register_task(
  code => 'DWS_ASSISTANT_SALARY', pipeline => 'feiqiu', layer => 'DWS', grain => 'month',
  procedure => 'dws.build_assistant_salary', target => 'dws.dws_assistant_salary_calc',
  depends_on => array[
    'DWS_ASSISTANT_MONTHLY', 'DWS_ASSISTANT_DAILY', 'DWS_BUILD_ORDER_SUMMARY', 'ODS_ASSISTANT_LEDGER',
    'dws.cfg_performance_tier', 'dws.cfg_assistant_level_price', 'dws.cfg_bonus_rules'],
  reach => '{"DWS_BUILD_ORDER_SUMMARY": "dws.months_with_other_gaps"}');
