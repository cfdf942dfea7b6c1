-- A task that follows the clock is stale for the days that it owes, and a snapshot until it has run.
select etl.register_task('DAYS', 'shop', 'DWS', 'etl.no_transform', start_at => etl.today('shop') - 30);
select etl.register_task('NOW', 'shop', 'DWS', 'build_nothing', grain => 'snapshot');
select etl.run_task('DAYS', 0, etl.today('shop') - 30, etl.today('shop') - 10);
select test.expect($$select task_code, window_end - window_start as length from etl.stale where pipeline = 'shop'$$, $$
  task_code | length
  DAYS      | 10 days
  NOW       |
$$);
select test.expect_same('state', $$select 'stale' as state, 'stale, and in no request: DAYS, NOW' as reason$$);

call etl.run_stale('shop');
select test.expect_same('state', $$select 'fresh' as state$$);
update meta.etl_cursor set updated_at = now() - interval '25 hours';
select test.expect_same('state', $$select 'stale, and in no request: NOW' as reason$$);
