-- Rows that were written for another grain or time column do not stay.
call etl.run_stale('sales');
create procedure build_months(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from sale_daily where day = p_from;
  insert into sale_daily select p_from, sum(amount) from sale where sold_at >= p_from and sold_at < p_to;
$$;
select etl.register_task('SALE_DAILY', 'sales', 'DWS', 'build_months', 'sale_daily', '{sale}', 'month');
call etl.run_stale('sales');
select test.expect_same('sale_daily', $$select date '2026-03-01' as day, 3 as amount$$);

create table bill (id int primary key, billed_on date, paid_on date);
create table bill_copy (like bill including all);
insert into bill values (1, '2026-03-01', '2026-04-04'), (2, '2026-03-01', null);
create procedure copy_bills(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from bill_copy where billed_on >= p_from and billed_on < p_to;
  insert into bill_copy select * from bill where billed_on >= p_from and billed_on < p_to;
$$;
select etl.watch('bill', 'billed_on');
select etl.register_task('BILLS', 'sales', 'DWD', 'copy_bills', 'bill_copy', '{bill}');
call etl.run_stale('sales');

create or replace procedure copy_bills(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from bill_copy where paid_on >= p_from and paid_on < p_to;
  insert into bill_copy select * from bill where paid_on >= p_from and paid_on < p_to;
$$;
select etl.watch('bill', 'paid_on');
call etl.run_stale('sales');
select test.expect_same('bill_copy', 'select 1 as id');
