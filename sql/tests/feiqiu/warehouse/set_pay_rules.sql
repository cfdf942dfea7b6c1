-- Rules are previewed and set as a whole. Earlier days keep theirs, and every change is logged with its author.
call test.fetched('2026-02-01 08:00', '2026-04-01 08:00');
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | assistant_id | assistant_level | income_seconds
  2026-02-28 | 1            | 10              | 3600
  2026-03-01 | 1            | 10              | 3600
  2026-03-20 | 1            | 10              | 3600
$$);
call test.build();
create function test.rules(p_price numeric, p_more jsonb default '[]') returns jsonb language sql as $$
  select '[{"kind": "tier", "tier_code": "A", "min_hours": 0, "base_deduction": 30, "bonus_deduction_ratio": 0.5}]'
    || jsonb_build_object('kind', 'price', 'assistant_level', 10, 'base_price', p_price, 'bonus_price', 200) || p_more
$$;
select etl.issue_login('Mei', '{reader,pay,manage_pay}', '{1}'), etl.issue_login('Lan', '{reader,pay}', '{1}');

select test.expect($$select * from dws.preview_pay_rules(1, test.rules(100), '2026-02-01')$$, $$
  salary_month | pay_before | pay_after | status | month_state
  2026-02-01   |            | 70        | ok     | open
  2026-03-01   |            | 140       | ok     | open
$$);
select test.expect_none('dws.v_pay_rules');
select dws.set_pay_rules(1, test.rules(100), '2026-02-01', login => 'Mei');
call etl.run_stale('feiqiu');

-- A price counts from its day, and a bonus from the next 1st. Months to come are tried on the last one worked.
create view test.raise as select test.rules(110, '[{"kind": "bonus", "rule_type": "SPRINT", "amount": 5}]') as rules;
select test.expect($$select * from dws.preview_pay_rules(1, (table test.raise), '2026-03-15')$$, $$
  salary_month | pay_before | pay_after | difference
  2026-03-01   | 140        | 150       | 10
$$);
select test.expect($$select * from dws.preview_pay_rules(1, (table test.raise), '2026-06-01')$$, $$
  salary_month | pay_before | pay_after | month_state
  2026-03-01   | 140        | 165       | trial
$$);
select dws.set_pay_rules(1, (table test.raise), '2026-03-15');
select test.expect_same($$select dws.set_pay_rules(1, dws.pay_rules(1, '2026-03-15'), '2026-03-15') as n$$,
  'select 0 as n');
call etl.run_stale('feiqiu');
select test.expect('dws.dws_assistant_salary_calc', $$
  salary_month | gross_salary
  2026-02-01   | 70
  2026-03-01   | 150
$$);

-- A change with an end gives way to the old rule again, and leaves the later bonus alone.
select dws.set_pay_rules(1, test.rules(90), '2026-02-10', '2026-02-20');
select test.expect('dws.cfg_assistant_level_price', $$
  effective_from | effective_to | base_price
  2026-02-01     | 2026-02-09   | 100
  2026-02-10     | 2026-02-20   | 90
  2026-02-21     | 2026-03-14   | 100
  2026-03-15     |              | 110
$$);
select dws.set_pay_rules(1, test.rules(110), '2026-05-01');
update dws.cfg_bonus_rules set amount = 6;
select dws.set_course(1, 77, 'room', 'Mei');
select test.expect($$
  select changed_by = 'Mei' as by_mei, days, coalesce(old_rule ->> 'base_price', old_rule ->> 'amount') as before,
    coalesce(new_rule ->> 'base_price', new_rule ->> 'amount', new_rule ->> 'tier_code', new_rule ->> 'course') as after
  from dws.dws_pay_rule_change$$, $$
  by_mei | days                    | before | after
  true   | [2026-02-01,)           |        | A
  true   | [2026-02-01,)           |        | 100
  false  | [2026-03-15,)           | 100    | 110
  false  | [2026-03-15,)           |        | 5
  false  | [2026-02-10,2026-02-21) | 100    | 90
  false  | [2026-05-01,)           | 5      |
  false  | [2026-03-15,2026-05-01) | 5      | 6
  true   | (,)                     |        | room
$$);

select dws.set_pay_rules(2, dws.pay_rules(1, '2026-03-15'), '2026-01-01');
select test.expect_same($$select dws.pay_rules(2, '2027-01-01') as rules$$,
  $$select dws.pay_rules(1, '2026-03-15') as rules$$);

select test.expect_error(format('select dws.set_pay_rules(1, test.rules(1, %L), %L)', more, '2026-01-01'), error)
from (values
  ('{"kind": "prize"}', 'each rule needs a kind'),
  ('{"kind": "price", "assistant_level": 20, "base_price": 1}', 'price number 2: the field bonus_price is missing'),
  ('{"kind": "price", "assistant_level": 10, "base_price": 1, "bonus_price": 1}', 'is for the same thing'),
  ('{"kind": "bonus", "rule_type": "SPRINT", "amount": -1}', 'amount must be a number from 0'),
  ('{"kind": "bonus", "rule_type": "SPRINT", "amount": 1, "min_hour": 9}', 'min_hour is not one of its fields'),
  ('{"kind": "bonus", "rule_type": "TOP_RANK", "amount": 1, "hours_rank": 1.5}', 'must be a whole number'),
  ('{"kind": "tier", "tier_code": "B", "min_hours": 0, "base_deduction": 1, "bonus_deduction_ratio": 0}', 'same hours'),
  ('{"kind": "tier", "tier_code": "B", "min_hours": 9, "base_deduction": 1, "bonus_deduction_ratio": 45}',
    'from 0 to 1')
) as bad (more, error);
select test.expect_error(statement, 'takes the right manage_pay') from (values
  ($$select dws.set_pay_rules(1, '[]', '2026-01-01', login => 'Lan')$$),
  ($$select dws.set_pay_rules(2, '[]', '2026-01-01', login => 'Mei')$$),
  ($$select dws.preview_pay_rules(2, '[]', '2026-01-01', login => 'Mei')$$),
  ($$select dws.set_course(1, 77, 'base', 'nobody')$$),
  ($$select dws.close_payroll(1, '2026-02-01', 'Lan')$$)) as refused (statement);
