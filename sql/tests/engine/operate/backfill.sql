select etl.backfill(etl.today('shop') - 1, etl.today('shop'), 'shop');
select test.expect('select window_end - window_start as length, windows_done, tasks_waiting from etl.progress', $$
  length | windows_done | tasks_waiting
  2 days | 0            | 1
$$);
select test.expect_error($$select etl.backfill(etl.today('shop'), etl.today('shop') + 1, 'shop')$$, 'lies in the future');
select test.expect_error($$select etl.backfill(null, etl.today('shop'), 'shop')$$, 'needs its first and its last day');
