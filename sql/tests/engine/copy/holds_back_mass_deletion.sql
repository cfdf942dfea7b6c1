select run_copy();

-- All else is written, and each run fails until the rows are back.
create table lost as select * from orders where id > 3;
delete from orders where id > 3;
insert into orders (shop, id) values ('south', 1);
call let_a_day_pass();
select test.expect('select run_copy()', e'run_copy \n 10 1 0 0');
select test.expect('select run_copy()', e'run_copy \n 10 0 0 0');
select test.expect($$
  select count(*) from meta.etl_run
  where is_problem and error like '21 of the 3_ rows of stg.orders are missing from public.orders, so none was deleted%'
  $$, e'count \n 2');

insert into orders select * from lost where shop = 'north' and id = 4;
select test.expect('select run_copy()', e'run_copy \n 11 0 0 20');

-- An empty source deletes nothing, however small the copy.
truncate orders;
call let_a_day_pass();
select test.expect('select run_copy()', e'run_copy \n 0 0 0 0');
