-- What is made from these takes the right too. Everything else in dws is for readers.
select etl.require_right('pay', 'dws.dws_assistant_salary_calc', 'dws.dws_assistant_finance_analysis',
  'dws.cfg_performance_tier', 'dws.cfg_assistant_level_price', 'dws.cfg_bonus_rules', 'dws.dws_pay_rule_change',
  'dws.dws_payroll_close', 'dws.dws_payroll_paid', 'dws.dws_payroll_working');

-- Free text, in which people write phone numbers.
select etl.require_right(null, 'dws.dws_member_call', 'dws.dws_ml_manual_source', 'dws.dws_ledger_change',
  'dws.dws_ledger_draft', 'dws.dws_ledger_draft_line');
-- Its import, a step in Go, looks members up by their ids alone.
select etl.require_right('reader', 'dws.dws_ml_manual_alloc');
-- They hold no pay, though the task that refreshes them depends on all of DWS.
select etl.require_right('reader', 'dws.dws_finance_periods', 'dws.dws_assistant_periods');
-- The call list knows when a member was called, but not what was noted.
select etl.require_right('reader', 'dws.v_call_list');
-- It shows phone numbers only masked.
select etl.require_right('reader', 'dws.v_member_profile');
