-- The level comes from the last live service until the assistant is first observed, then from the dimension.
-- An earlier observation that lands late moves that moment, and redoes only the days on which the assistant served.
select test.dwd('dwd_assistant_service_log', $$
  service_id | biz_date   | start_use_time      | assistant_id | assistant_level | is_trash
  3          | 2026-03-02 | 2026-03-02 10:00+08 | 1            | 40              | false
  1          | 2026-03-02 | 2026-03-02 12:00+08 | 1            | 30              | false
  2          | 2026-03-02 | 2026-03-02 12:00+08 | 1            | 10              | false
  4          | 2026-03-02 | 2026-03-02 13:00+08 | 1            | 40              | true
  5          | 2026-03-04 | 2026-03-04 12:00+08 | 1            | 10              | false
  6          | 2026-03-05 | 2026-03-05 12:00+08 | 1            | 10              | false
  7          | 2026-03-03 | 2026-03-03 12:00+08 | 2            | 30              | false
  8          | 2026-03-03 | 2026-03-03 12:00+08 | 3            | 30              | true
$$);
create procedure test.observe(p_at timestamptz) language sql as $$
  insert into ods.assistant_accounts_master (site_id, record_key, observed_at, payload) values (1, '1', p_at, '{"id": 1, "nickname": "Mei", "level": 20}');
  select etl.mark_changed('ODS_ASSISTANT_ACCOUNT', 1, keys => '{1}');
$$;
call test.observe('2026-03-05 08:00+08');
call test.build();
select test.expect('dws.dws_assistant_daily_detail', $$
  stat_date  | assistant_id | assistant_level
  2026-03-02 | 1            | 10
  2026-03-04 | 1            | 10
  2026-03-05 | 1            | 20
  2026-03-03 | 2            | 30
  2026-03-03 | 3            |
$$);

call test.observe('2026-03-05 07:59:59+08');
call etl.run_stale('feiqiu');
select test.expect('select * from dws.dws_assistant_daily_detail where assistant_id = 1', $$
  stat_date  | assistant_level
  2026-03-02 | 10
  2026-03-04 | 20
  2026-03-05 | 20
$$);
select test.expect_none($$select * from test.redone where task = 'DWS_ASSISTANT_DAILY' and daterange(from_day, to_day) @> date '2026-03-03'$$);
