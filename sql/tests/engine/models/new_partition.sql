-- A new partition costs a model only the slices of its rows, unless they are over 10,000.
create table app.sales (region integer, amount integer) partition by list (region);
create table app.sales_1 partition of app.sales for values in (1);
insert into app.sales values (1, 1);
select model('dm.regions', 'select region, sum(amount) from app.sales group by 1');
call expect_rows('dm.regions', '(1,1)');

create procedure expect_work(p_expected text) language plpgsql as $$
declare
  v_found text;
begin
  perform meta.review_watch('app.sales');
  perform meta.read_log('app.sales', 'request');
  select case when count(*) = 0 then 'none' when count(keys) = count(*) then 'slices' else 'whole' end
  into v_found from meta.etl_mark;
  assert v_found = p_expected, format('the work is %s; expected: %s', v_found, p_expected);
end $$;

create table app.sales_2 partition of app.sales for values in (2);
call expect_work('none');
insert into app.sales_2 values (2, 2);
call expect_work('slices');
call expect_rows('dm.regions', '(1,1) (2,2)');

-- Its columns are in another order, and it has a partition of its own.
create table app.sales_3 (amount integer, region integer) partition by list (amount);
create table app.sales_3_all partition of app.sales_3 default;
insert into app.sales_3 select 1, 3 from generate_series(1, 10000);
alter table app.sales attach partition app.sales_3 for values in (3);
call expect_work('slices');
call expect_rows('dm.regions', '(1,1) (2,2) (3,10000)');

create table app.sales_4 as select 4 + n / 10001 as region, 1 as amount from generate_series(1, 10001) as n;
alter table app.sales attach partition app.sales_4 for values in (4, 5);
call expect_work('whole');
call expect_rows('dm.regions', '(1,1) (2,2) (3,10000) (4,10000) (5,1)');
