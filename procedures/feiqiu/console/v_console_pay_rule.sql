create or replace view dws.v_console_pay_rule as
select site_id, rule, days from dws.v_pay_rules;
comment on view dws.v_console_pay_rule is 'One row per pay rule and period.';
