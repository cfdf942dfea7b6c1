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
select test.expect_same('select kind from etl.incidents where is_open', $$select 'rejected' as kind$$);
call test.work(test.ask(25, 20), 5, 4);
select test.expect_none('fault');
select test.expect_none('select kind from etl.incidents where is_open');

-- What the service will never answer can be given up.
call test.work(test.ask(400, 399));
select etl.dismiss_failures('ODS_RECEIPTS');
select test.expect_same('state', $$select 'fresh' as state$$);
select test.expect_none('select subject from etl.incidents where is_open');

-- So can days between others, which later requests then leave alone, unless they name them.
call test.work(test.ask(50, 45), 5);
call test.work(test.ask(45, 30));
select etl.dismiss_failures('ODS_RECEIPTS');
select test.expect_same('state', $$select 'fresh' as state$$);
create view asked_again as
select window_start from etl.runs
where request_id = (select max(request_id) from etl.requests) and window_start < etl.today('shop') - 31
  and window_end > etl.today('shop') - 44;
call test.work(etl.enqueue('shop'), 5);
select test.expect_none('asked_again');
select test.expect_same($$select data_through > now() - interval '1 hour' as is_recent from etl.status
  where pipeline = 'shop'$$, 'select true as is_recent');
call test.work(test.ask(45, 30), 5);
select test.expect_same('select given_up && covered as is_both from meta.etl_cursor', 'select false as is_both');
