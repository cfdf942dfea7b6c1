-- Money is rounded half away from zero after it is added up, and the parts of a day still make its gross.
select test.dwd('dwd_settlement_head', $$
  biz_date   | table_amount | goods_amount | adjust_amount
  2026-03-02 | 1.004        | 1.002        | -0.002
  2026-03-02 | 1.001        | 1.003        | -0.003
$$);
call test.build();

select test.expect('dws.dws_finance_daily_summary', $$
  gross_amount | discount_manual | confirmed_income
  4.01         | -0.01           | 4.02
$$);
select test.expect('select structure_type, sum(amount) from dws.dws_finance_income_structure group by 1', $$
  structure_type | sum
  income_type    | 4.01
  area           | 4.01
$$);
