-- An edited bill redoes its day and the snapshots, an edited service also its month, and no change nothing.
call test.pay_rules();
call test.fetched('2026-04-01 08:00', '2026-07-01 08:00');
call test.visits(7, '{29, 30, 70}');
select test.dwd('dwd_assistant_service_log', $$
  biz_date   | order_settle_id | assistant_id | assistant_level | income_seconds
  2026-05-31 |                 | 1            | 10              | 3600
  2026-06-01 |                 | 1            | 10              | 3600
$$);
call test.build();
call etl.run_stale('feiqiu');
select test.expect_none('test.redone');

call test.changed('DWD_SETTLEMENT_HEAD', '2026-06-01');
select test.expect('test.redone', $$
  task                         | from_day   | to_day
  DWS_BUILD_ORDER_SUMMARY      | 2026-06-01 | 2026-06-02
  DWS_FINANCE_DAILY            | 2026-06-01 | 2026-06-02
  DWS_FINANCE_INCOME_STRUCTURE | 2026-06-01 | 2026-06-02
  DWS_FINANCE_DISCOUNT_DETAIL  | 2026-06-01 | 2026-06-02
  DWS_MEMBER_VISIT             | 2026-06-01 | 2026-06-02
  DWS_MEMBER_CONSUMPTION       |            |
  DWS_ASSISTANT_CUSTOMER       |            |
  DWS_WINBACK_INDEX            |            |
  DWS_NEWCONV_INDEX            |            |
  DWS_MEMBER_DUE               |            |
  DWS_RELATION_INDEX           |            |
  DWS_MAINTENANCE              |            |
$$);

call test.changed('DWD_ASSISTANT_SERVICE_LOG', '2026-05-31');
select test.expect('test.redone', $$
  task                   | from_day   | to_day
  DWS_ASSISTANT_DAILY    | 2026-05-31 | 2026-06-01
  DWS_ASSISTANT_MONTHLY  | 2026-05-01 | 2026-06-01
  DWS_ASSISTANT_SALARY   | 2026-05-01 | 2026-06-01
  DWS_ASSISTANT_FINANCE  | 2026-05-01 | 2026-06-01
  DWS_ASSISTANT_CUSTOMER |            |
  DWS_RELATION_INDEX     |            |
  DWS_MAINTENANCE        |            |
$$);
