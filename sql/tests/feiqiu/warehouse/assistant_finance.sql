-- The salary is spread by seconds and adds up to the cent, and tiny revenue against it overflows nothing.
call test.pay_rules();
call test.fetched('2026-03-01 08:00', '2026-04-01 08:00');
insert into dws.cfg_bonus_rules (site_id, effective_from, rule_type, amount) values (1, '2026-01-01', 'GUARANTEE', 100000);
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | assistant_id | assistant_level | income_seconds | ledger_amount | is_trash
  2026-03-02 | 1            | 10              | 60             | 0.01          | false
  2026-03-03 | 1            | 10              | 60             | 0             | false
  2026-03-04 | 1            | 10              | 60             | 9             | true
  2026-03-05 | 1            | 10              | 60             | 50000         | false
  2026-03-02 | 2            | 10              | 0              | 0             | false
  2026-03-03 | 2            | 10              | 0              | 0             | false
  2026-03-02 | 3            | 10              | 60             | 9             | true
$$);
call test.build();

select test.expect('dws.dws_assistant_finance_analysis', $$
  assistant_id | stat_date  | revenue | cost     | margin    | margin_rate
  1            | 2026-03-02 | 0.01    | 33333.33 | -33333.32 | -3333332
  1            | 2026-03-03 | 0       | 33333.34 | -33333.34 |
  1            | 2026-03-04 | 0       | 0        | 0         |
  1            | 2026-03-05 | 50000   | 33333.33 | 16666.67  | 0.333333
  2            | 2026-03-02 | 0       | 50000    | -50000    |
  2            | 2026-03-03 | 0       | 50000    | -50000    |
  3            | 2026-03-02 | 0       | 0        | 0         |
$$);
