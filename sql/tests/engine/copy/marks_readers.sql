select run_copy();
create table dws.calls (day date);
create procedure dws.note_days(p_site_id bigint, p_from date, p_to date) language sql as $$
  insert into dws.calls select p_from + n from generate_series(0, p_to - p_from - 1) as n
$$;
select etl.register_task('DAYS', 'shop', 'DWS', 'dws.note_days', depends_on => '{stg.orders}');
call etl.run_stale('shop');
select test.expect('dws.calls', e'day \n 2026-03-01 \n 2026-03-02 \n 2026-03-03');

-- Nothing says that a row bears only on its own day.
truncate dws.calls;
insert into orders (shop, id, sold_on) values ('south', 1, '2026-03-09');
select run_copy();
call etl.run_stale('shop');
select test.expect('dws.calls', e'day \n 2026-03-01 \n 2026-03-02 \n 2026-03-03 \n 2026-03-09');

select etl.register_copy('orders', 'stg.orders', '{shop,id}', 'updated_at', time_column => 'sold_on');
truncate dws.calls;
update orders set sold_on = '2026-03-02' where shop = 'south';
select run_copy();
call etl.run_stale('shop');
select test.expect('dws.calls', e'day \n 2026-03-02 \n 2026-03-09');

select run_copy();
select test.expect_none('etl.stale');
