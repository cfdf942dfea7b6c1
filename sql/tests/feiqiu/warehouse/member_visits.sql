-- A shop order is a visit only with a bonus course. A bill lists its live assistants, also those dated on another day.
select test.dwd('dim_table', $$
  table_id | area_name
  1        | A
$$);
select test.dwd('dwd_settlement_head', $$
  order_settle_id | biz_date   | settle_type | member_id | table_id | table_amount | goods_amount | assistant_cx_amount
  1               | 2026-03-02 | 1           | 7         | 1        | 100          | 5            | 0
  2               | 2026-03-03 | 3           | 7         |          | 0            | 20           | 0
  3               | 2026-03-04 | 3           | 7         |          | 0            | 0            | 30
  4               | 2026-03-04 | 1           |           | 1        | 100          | 0            | 0
$$);
call test.build();
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | order_settle_id | assistant_id | is_trash
  2026-03-01 | 1               | 5            | false
  2026-03-01 | 1               | 4            | false
  2026-03-01 | 1               | 4            | false
  2026-03-01 | 1               | 6            | true
$$);
call test.changed('DWD_ASSISTANT_SERVICE_LOG', '2026-03-01', '{1, not an id, 9999999999999999999}');

select test.expect('dws.dws_member_visit_detail', $$
  order_settle_id | visit_date | is_visit | gross_amount | assistant_amount | area_name | assistant_ids
  1               | 2026-03-02 | true     | 105          | 0                | A         | {4,5}
  2               | 2026-03-03 | false    | 20           | 0                |           | {}
  3               | 2026-03-04 | true     | 30           | 30               |           | {}
$$);
