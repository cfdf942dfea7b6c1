-- Carried totals are added up anew after a change to an old day and after a deploy, and at no other time.
-- A total that is set by hand shows whether they were.
call test.visits(7, '{0, 200}', 10);
call test.build();
create view test.total as select consume_amount_total::integer as amount from dws.dws_member_consumption_summary;
select test.expect_same('test.total', 'select 20 as amount');

update dws.dws_member_consumption_carried set consume_amount = 1000;
call test.visits(7, '{1}', 10);
call test.changed('DWD_SETTLEMENT_HEAD', '2026-06-29');
select test.expect_same('test.total', 'select 1020 as amount');

call test.visits(7, '{201}', 10);
call test.changed('DWD_SETTLEMENT_HEAD', date '2026-06-30' - 201);
select test.expect_same('test.total', 'select 40 as amount');

-- A deploy that restates nothing.
update dws.dws_member_consumption_carried set consume_amount = 1000;
update meta.etl_release set deployed_at = clock_timestamp();
call test.visits(7, '{2}', 10);
call test.changed('DWD_SETTLEMENT_HEAD', '2026-06-28');
select test.expect_same('test.total', 'select 50 as amount');
