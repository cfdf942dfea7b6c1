select etl.register_source('till', 'shop', 'http://127.0.0.1:1');
select etl.register_endpoint('till', 'receipts', '/receipts', start_param => 'from', end_param => 'to', time_field => 'at');
create function test.ask(p_from_days_ago integer, p_to_days_ago integer) returns bigint language sql as $$
  select etl.enqueue('shop', window_start => etl.today('shop') - p_from_days_ago, window_end => etl.today('shop') - p_to_days_ago)
$$;
create view fault as select kind from etl.findings where pipeline = 'shop' and is_fault;
call test.work(etl.enqueue('shop', params => '{"lookback_hours": 240}'), 5);
select test.expect_none('fault');

-- A backfill fails. One of its days does not make up for it; the next plain request fetches the rest.
call test.work(test.ask(20, 9));
call test.work(test.ask(11, 9), 5);
select test.expect_same('state', $$
  select 'failing' as state,
    format('ODS_RECEIPTS, %s 00:00 to %s 00:00: the service is down', etl.today('shop') - 20, etl.today('shop') - 11) as reason$$);
select test.expect_same('select is_open from etl.incidents', 'select true as is_open');
call test.work(etl.enqueue('shop'), 5);
select test.expect_none('fault');
select test.expect_none('select subject from etl.incidents where is_open');

-- Days that nobody has asked for lie between two that were fetched.
call test.work(test.ask(30, 25), 5);
select test.expect_same('fault', $$select 'unfetched' as kind$$);

-- Every record of those days is rejected. Other days' good records do not make up for that, but theirs do.
call test.work(test.ask(25, 20), 5, 5);
call test.work(test.ask(3, 1), 5);
select test.expect_same('select state, kind from state, fault', $$select 'failing' as state, 'rejected' as kind$$);
call test.work(test.ask(25, 20), 5, 4);
select test.expect_none('fault');

-- What the service will never answer can be given up.
call test.work(test.ask(400, 399));
select etl.dismiss_failures('ODS_RECEIPTS');
select test.expect_same('state', $$select 'fresh' as state$$);
select test.expect_none('select subject from etl.incidents where is_open');
