-- A task that picks its rows by another column than the watch's time column is right all the same.
alter table sale add shipped_on date;
update sale set shipped_on = '2026-04-10';
create table shipped (shipped_on date primary key, amount int);
create procedure build_shipped(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
begin
  delete from shipped where shipped_on >= p_from and shipped_on < p_to;
  insert into shipped -- Not sold_at >= p_from.
  select shipped_on, sum(amount) from sale as s where s.shipped_on >= p_from and s.shipped_on < p_to group by 1;
end $$;
create view notes as select message from etl.findings where pipeline = 'sales';
select etl.register_task('SHIPPED', 'sales', 'DWS', 'build_shipped', 'shipped', '{sale}');
call etl.run_stale('sales');
select test.expect_same('shipped', $$select date '2026-04-10' as shipped_on, 3 as amount$$);
select test.expect_same('select left(message, 39) as start from notes', $$select 'SHIPPED reads public.sale by shipped_on' as start$$);

update sale set shipped_on = '2026-02-01' where amount = 1;
call etl.run_stale('sales');
insert into sale (sold_at, amount, shipped_on) values (null, 4, '2026-05-01');
select test.expect_same($$select state from etl.status where pipeline = 'sales'$$, $$select 'stale' as state$$);
call etl.run_stale('sales');
select test.expect('shipped', $$
  shipped_on | amount
  2026-02-01 | 1
  2026-04-10 | 2
  2026-05-01 | 4
$$);

-- A declared reach is taken at its word.
select etl.register_task('SHIPPED', 'sales', 'DWS', 'build_shipped', 'shipped', '{sale}', reach => '{"sale": 0}');
select test.expect_none('notes');

-- A column of the same name in a table that is only joined, and the end of a period, bring no days.
create table shop (shop int, sold_at timestamptz, closed_on date);
insert into shop values (1, '2020-01-01Z', '2030-01-01');
select etl.watch('shop');
create table joined (like sale_daily including all);
create procedure build_joined(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from joined where day >= p_from and day < p_to;
  insert into joined select s.sold_at::date, sum(amount) from sale as s join shop as h using (shop)
  where s.sold_at >= p_from and s.sold_at < p_to and h.closed_on >= p_from group by 1;
$$;
select etl.register_task('JOINED', 'sales', 'DWS', 'build_joined', 'joined', '{sale,shop}', window_days => 1);
call etl.run_stale('sales');
select test.expect_same($$select lower(c)::date as first, upper(c)::date as after from etl.covered('JOINED', 0) as c$$,
  $$select date '2026-03-01' as first, date '2026-03-06' as after$$);
