-- Who is on the list, in which order and why, who calls, and what takes a member off it.
select test.dwd('dim_site', $$
  site_id | shop_id | tenant_id
  1       | 1       | 50
  2       | 2       | 50
$$);
select etl.add_site(3, 'feiqiu');
call test.visits(1, '{20, 24, 28, 32}', 500);    -- overdue and valuable
call test.visits(1, '{30}', 500, 2);             -- at the sister hall, but before the last visit here
call test.visits(1, '{1}', 500, 3);              -- another tenant's member 1
call test.visits(2, '{20, 24, 28, 32}', 50);     -- overdue
call test.visits(3, '{10}');                     -- newly due
call test.visits(4, '{1, 2, 3, 31, 32}', 9000);  -- came yesterday
call test.visits(5, '{10, 40, 70}', 9000);       -- comes monthly
call test.visits(6, '{20, 24, 28, 32}');         -- moved to the sister hall
call test.visits(6, '{2}', 150, 2);
call test.visits(7, '{20, 24, 28, 32}');         -- deleted
call test.visits(8, '{1}');                      -- new, came yesterday
call test.visits(9, '{20, 24, 28, 32}');         -- bought a drink yesterday
select test.dwd('dwd_settlement_head', $$
  biz_date   | member_id | settle_type
  2026-06-29 | 9         | 3
$$);
select test.dwd('dim_member', $$
  member_id | nickname | mobile      | valid_to   | is_current
  1         | Li       | 13800130001 | infinity   | true
  7         | Gone     |             | 2026-06-20 | false
$$);
select test.dwd('dim_assistant', $$
  assistant_id | nickname | leave_status
  1            | Left     | 1
  2            | Mei      | 0
  3            | Lan      | 0
$$);
select test.dwd('dwd_assistant_service_log', $$
  member_id | assistant_id | biz_date
  1         | 1            | 2026-06-10
  1         | 2            | 2026-06-06
  1         | 3            | 2026-06-02
  2         | 3            | 2026-01-02
$$);
call test.build();

create view test.calls as select * from dws.v_call_list where site_id = 1;
select test.expect('test.calls', $$
  call_rank | member_id | mobile_masked | assistant_nickname | reason
  1         | 1         | 138****0001   | Mei                | Away for 20 days; usually comes every 4. Spent ¥2000 lately; ¥0 left on the card.
  2         | 2         |               | Lan                | Away for 20 days; usually comes every 4. Spent ¥200 lately; ¥0 left on the card.
  3         | 3         |               |                    | New member, not back for 10 days. Spent ¥150 lately; ¥0 left on the card.
$$);
select test.expect('select * from test.calls where member_id = 1', $$
  reason_zh
  已 20 天未到店，通常 4 天来一次。近期消费 ¥2000，储值余额 ¥0。
$$);

select dws.record_call(2, 1, 'from the sister hall'), dws.record_call(1, 2);
update dws.dws_member_call set called_at = now() - interval '169 hours' where member_id = 2;
select test.expect('test.calls', $$
  call_rank | member_id
  1         | 2
  2         | 3
$$);
select test.expect_error('select dws.record_call(1, 404)', 'site 1 has no member 404');
