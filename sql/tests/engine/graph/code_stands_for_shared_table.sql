-- A reader that names a task also follows another that comes to fill the same table, unless that one reads the reader.
create table refund (day date, amount int);
create table flow (day date, kind text, amount int);
create table net (day date, amount int);
create procedure build_sales(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from flow where kind = 'sale' and day >= p_from and day < p_to;
  insert into flow select day, 'sale', amount from sale_daily where day >= p_from and day < p_to;
$$;
create procedure build_refunds(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from flow where kind = 'refund' and day >= p_from and day < p_to;
  insert into flow select day, 'refund', -amount from refund where day >= p_from and day < p_to;
$$;
create procedure build_net(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from net where day >= p_from and day < p_to;
  insert into net select day, sum(amount) from flow where day >= p_from and day < p_to group by day;
$$;
select etl.register_task('SALES', 'sales', 'DWS', 'build_sales', 'flow', '{sale_daily}');
select etl.register_task('NET', 'sales', 'DWS', 'build_net', 'net', '{SALES}');
call etl.run_stale('sales');

select etl.watch('refund', 'day');
insert into refund values ('2026-03-01', 10);
select etl.register_task('REFUNDS', 'sales', 'DWS', 'build_refunds', 'flow', '{refund}');
select etl.register_task('CARRIED', 'sales', 'DWS', 'etl.no_transform', 'flow', '{NET}');
call etl.run_stale('sales');
insert into refund values ('2026-03-09', 20);
call etl.run_stale('sales');
select test.expect('net', $$
  day        | amount
  2026-03-01 | -9
  2026-03-05 | 2
  2026-03-09 | -20
$$);
