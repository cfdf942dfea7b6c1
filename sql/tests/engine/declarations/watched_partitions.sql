-- A write is noticed whether it names the table or a partition, and a site_id that is no number is just a column.
insert into sale values ('north', '2026-03-01', 1);
insert into sale_2026 values ('south', '2026-03-05', 2);
call etl.run_stale('sales');
select test.expect('sale_daily', $$
  day        | amount
  2026-03-01 | 1
  2026-03-05 | 2
$$);

truncate sale_2026;
call etl.run_stale('sales');
select test.expect_none('sale_daily');
