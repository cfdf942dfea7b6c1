create or replace function dws.example_pay_rules()
returns jsonb language sql immutable parallel safe as $$
  select '[
    {"kind": "tier", "tier_code": "bronze",   "min_hours":   0, "base_deduction": 30, "bonus_deduction_ratio": 0.45},
    {"kind": "tier", "tier_code": "silver",   "min_hours":  40, "base_deduction": 22, "bonus_deduction_ratio": 0.40},
    {"kind": "tier", "tier_code": "gold",     "min_hours":  80, "base_deduction": 16, "bonus_deduction_ratio": 0.35},
    {"kind": "tier", "tier_code": "platinum", "min_hours": 130, "base_deduction": 12, "bonus_deduction_ratio": 0.30},
    {"kind": "price", "assistant_level": 10, "base_price":  90, "bonus_price": 170},
    {"kind": "price", "assistant_level": 20, "base_price": 105, "bonus_price": 180},
    {"kind": "price", "assistant_level": 30, "base_price": 120, "bonus_price": 190},
    {"kind": "price", "assistant_level": 40, "base_price": 135, "bonus_price": 200},
    {"kind": "bonus", "rule_type": "GUARANTEE", "amount": 5200,
      "assistant_level": 10, "min_hours": 60, "min_bonus_hours": 4},
    {"kind": "bonus", "rule_type": "GUARANTEE", "amount": 6000,
      "assistant_level": 20, "min_hours": 60, "min_bonus_hours": 4},
    {"kind": "bonus", "rule_type": "SPRINT",   "amount": 400, "min_hours": 100},
    {"kind": "bonus", "rule_type": "SPRINT",   "amount": 900, "min_hours": 150},
    {"kind": "bonus", "rule_type": "TOP_RANK", "amount": 750, "hours_rank": 1},
    {"kind": "bonus", "rule_type": "TOP_RANK", "amount": 450, "hours_rank": 2},
    {"kind": "bonus", "rule_type": "TOP_RANK", "amount": 250, "hours_rank": 3}]'::jsonb
$$;
comment on function dws.example_pay_rules is 'Made-up pay rules to start from, as dws.set_pay_rules takes them.';
