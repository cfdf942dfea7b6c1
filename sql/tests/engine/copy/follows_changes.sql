select test.expect('select run_copy()', e'run_copy \n 30 30 0 0');
call expect_equal();

-- Only the overlap is read again, and nothing in it is written.
select test.expect('select run_copy()', e'run_copy \n 3 0 0 0');

-- A late commit, a row with no time, and one from a clock that is far ahead.
insert into orders (shop, id, updated_at) values
  ('late', 1, '2026-03-01 19:01 UTC'), ('undated', 1, null), ('ahead', 1, '2999-01-01');
select test.expect('select run_copy()', e'run_copy \n 6 3 0 0');

-- That one has not moved the cursor past an ordinary change.
update orders set details = '{"a":1}', updated_at = '2026-03-02 UTC' where shop = 'north' and id = 1;
update orders set total = 5 where shop = 'undated';
select test.expect('select run_copy()', e'run_copy \n 7 0 2 0');
call expect_equal();

-- What left no timestamp waits for the daily comparison.
update orders set total = 99 where shop = 'north' and id = 2;
delete from orders where shop = 'north' and id = 3;
select test.expect('select run_copy()', e'run_copy \n 3 0 0 0');
call let_a_day_pass();
select test.expect('select run_copy()', e'run_copy \n 32 0 1 1');
call expect_equal();

-- Without the column, every run compares.
select etl.register_copy('orders', 'stg.orders', '{shop,id}');
select run_copy();
delete from orders where shop = 'late';
select test.expect('select run_copy()', e'run_copy \n 31 0 0 1');

-- A copy that was emptied is filled again.
truncate stg.orders;
select run_copy();
call expect_equal();
