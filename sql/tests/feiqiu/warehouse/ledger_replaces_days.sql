-- Shares are equal with the spare cents to the first. A file replaces its days, or its buckets, and old lines stay as history.
-- 2026-03-08 and 2026-04-07 are the first days of buckets.
select dws.replace_ledger(2, '[{"biz_date": "2026-03-08", "member_id": 7, "amount": 2, "assistant_ids": [1]}]', 'other hall');
select dws.replace_ledger(1, '[
  {"biz_date": "2026-03-07", "member_id": 7, "amount": 200, "assistant_ids": [3, 1, 2], "remark": "call 13800130001"},
  {"biz_date": "2026-03-08", "member_id": 7, "amount": 8, "assistant_ids": [1]},
  {"biz_date": "2026-03-08", "member_id": 7, "amount": 8, "assistant_ids": [1]},
  {"biz_date": "2026-04-06", "member_id": 7, "amount": 6, "assistant_ids": [1]},
  {"biz_date": "2026-04-07", "member_id": 7, "amount": 7, "assistant_ids": [1]}]', 'first');

select dws.replace_ledger(1, '[{"biz_date": "2026-03-08", "member_id": 7, "amount": 9, "assistant_ids": [1]}]', 'second');
select test.expect($$select * from dws.dws_ml_manual_alloc where site_id = 1$$, $$
  biz_date   | assistant_id | amount
  2026-03-07 | 3            | 66.68
  2026-03-07 | 1            | 66.66
  2026-03-07 | 2            | 66.66
  2026-03-08 | 1            | 9
  2026-04-06 | 1            | 6
  2026-04-07 | 1            | 7
$$);

select dws.replace_ledger(1, '[{"biz_date": "2026-03-20", "member_id": 7, "amount": 20, "assistant_ids": [1]}]', 'third', replace_buckets => true);
select test.expect('select *, replaced_at is null as in_force from dws.dws_ml_manual_source', $$
  file_name  | biz_date   | in_force | remark
  other hall | 2026-03-08 | true     |
  first      | 2026-03-07 | true     | call 138****0001
  first      | 2026-03-08 | false    |
  first      | 2026-03-08 | false    |
  first      | 2026-04-06 | false    |
  first      | 2026-04-07 | true     |
  second     | 2026-03-08 | false    |
  third      | 2026-03-20 | true     |
$$);
select test.expect_same('select sum(amount) from dws.dws_ml_manual_alloc', 'select 229 as sum');
