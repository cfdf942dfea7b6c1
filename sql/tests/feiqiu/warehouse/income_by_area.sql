-- A bill counts in the area its table was in when the day ended, under the name configured for it.
select test.dwd('dim_table', $$
  table_id | area_name | valid_from          | valid_to            | is_current
  1        | A         | -infinity           | 2026-03-03 08:00+08 | false
  1        | B         | 2026-03-03 08:00+08 | infinity            | true
  2        | VIP       | -infinity           | 2026-03-04 07:59+08 | false
$$);
select test.dwd('dwd_settlement_head', $$
  biz_date   | table_id | table_amount
  2026-03-02 | 1        | 10
  2026-03-02 | 2        | 30
  2026-03-03 | 1        | 10
  2026-03-03 | 2        | 30
  2026-03-03 |          | 60
$$);
create view test.areas as select * from dws.dws_finance_income_structure where structure_type = 'area';
call test.build();
select test.expect('test.areas', $$
  stat_date  | category | amount | share
  2026-03-02 | A        | 10     | 0.25
  2026-03-02 | VIP      | 30     | 0.75
  2026-03-03 | B        | 10     | 0.1
  2026-03-03 | other    | 90     | 0.9
$$);

insert into dws.cfg_area_category values (null, 'A', 'hall'), (null, 'VIP', 'rooms'), (1, 'VIP', 'hall'), (2, 'B', 'elsewhere');
call etl.run_stale('feiqiu');
select test.expect('test.areas', $$
  stat_date  | category | amount
  2026-03-02 | hall     | 40
  2026-03-03 | B        | 10
  2026-03-03 | other    | 90
$$);
