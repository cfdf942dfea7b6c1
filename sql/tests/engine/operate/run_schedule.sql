select etl.schedule('nightly', '0 3 * * *', 'shop', processing_mode => 'verify_only', params => '{"priority": 4}');
select etl.run_schedule('nightly');
select test.expect($$select processing_mode, params, requested_by ^@ 'schedule nightly, run by ' as is_named from etl.requests$$, $$
  processing_mode | params          | is_named
  verify_only     | {"priority": 4} | true
$$);
select test.expect_none('select name from etl.schedules where last_fired_at is not null');
select test.expect_error($$select etl.run_schedule('daily')$$, 'unknown schedule "daily"');
select test.expect_error($$select etl.run_schedule('nightly', 5)$$, 'unknown site 5');
