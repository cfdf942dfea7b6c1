create or replace procedure dws.build_assistant_salary(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
declare
  v_from date := dws.month_of(p_from);
  v_to date := dws.month_after(p_to - 1);
  v_rules dws.v_pay_rules[] := array(select r from dws.v_pay_rules as r where site_id = p_site_id);
begin
  delete from dws.dws_assistant_salary_calc where site_id = p_site_id and salary_month >= v_from and salary_month < v_to;
  insert into dws.dws_assistant_salary_calc select * from dws.salaries(p_site_id, v_from, v_to, v_rules);
end $$;
comment on procedure dws.build_assistant_salary is 'Calculates pay for each month that the given days touch, or says why it cannot.';

select etl.register_task(
  code => 'DWS_ASSISTANT_SALARY', pipeline => 'feiqiu', layer => 'DWS', grain => 'month',
  procedure => 'dws.build_assistant_salary', target => 'dws.dws_assistant_salary_calc',
  depends_on => array[
    'DWS_ASSISTANT_MONTHLY', 'DWS_ASSISTANT_DAILY', 'DWS_BUILD_ORDER_SUMMARY', 'ODS_ASSISTANT_LEDGER',
    'dws.cfg_performance_tier', 'dws.cfg_assistant_level_price', 'dws.cfg_bonus_rules'],
  reach => '{"DWS_BUILD_ORDER_SUMMARY": "dws.months_with_other_gaps"}');
