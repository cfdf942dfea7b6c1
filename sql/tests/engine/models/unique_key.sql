select etl.register_model('dm.by_amount', 'select amount, id, customer from app.orders', 'shop',
  unique_key => '{amount}');
call expect_rows('dm.by_amount', '(10,1,1) (20,2,2) (40,3,1)');

-- Rows swap their keys.
update app.orders set amount = 30 - amount where id < 3;
call expect_rows('dm.by_amount', '(10,2,2) (20,1,1) (40,3,1)');

-- Two rows with one key fail the run, in a slice as in the whole.
insert into app.orders values (4, 3, null, 40);
select test.expect_error($$call etl.run_stale('shop')$$, 'unique');
select test.expect_error('call dm.refresh_by_amount()', 'unique');

select model('dm.by_amount', 'select amount, id, customer from app.orders');
call expect_rows('dm.by_amount', '(10,2,2) (20,1,1) (40,3,1) (40,4,3)');

-- A new key need only hold for the new query's rows.
select etl.register_model('dm.by_amount', 'select distinct amount from app.orders', 'shop', unique_key => '{amount}');
call expect_rows('dm.by_amount', '(10) (20) (40)');
select test.expect_error('insert into dm.by_amount values (10)', 'unique');
