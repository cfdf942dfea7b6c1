create or replace view dws.v_pay_rules with (security_invoker) as
select site_id, dws.rule_of(stored, kind) as rule, daterange(effective_from, effective_to, '[]') as days
from (
  select site_id, effective_from, effective_to, 'tier' as kind, to_jsonb(t) as stored from dws.cfg_performance_tier as t
  union all
  select site_id, effective_from, effective_to, 'price', to_jsonb(p) from dws.cfg_assistant_level_price as p
  union all
  select site_id, effective_from, effective_to, 'bonus', to_jsonb(b) from dws.cfg_bonus_rules as b
) as rules;
comment on view dws.v_pay_rules is 'One row per tier, price or bonus and period, in the form of dws.set_pay_rules.';
