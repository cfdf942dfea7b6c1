-- A task is renamed and put on another time column at once. Its readers lose the days that it no longer has.
create table doubled (day date primary key, amount int);
create procedure build_doubled(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from doubled where day >= p_from and day < p_to;
  insert into doubled select day, 2 * amount from sale_daily where day >= p_from and day < p_to;
$$;
alter table sale add shipped_on date default '2026-03-20';
select etl.register_task('DOUBLED', 'sales', 'DWS', 'build_doubled', 'doubled', '{sale_daily}');
call etl.run_stale('sales');

-- As a deploy does: it declares, drops, and links it all at the end.
select set_config('strata.deploying', 'on', true);
create or replace procedure build_sale_daily(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from sale_daily where day >= p_from and day < p_to;
  insert into sale_daily select shipped_on, sum(amount) from sale where shipped_on >= p_from and shipped_on < p_to group by 1;
$$;
select etl.watch('sale', 'shipped_on');
select etl.register_task('SHIPPED_DAILY', 'sales', 'DWS', 'build_sale_daily', 'sale_daily', '{sale}');
select etl.drop_task('SALE_DAILY');
select meta.link_tasks(), set_config('strata.deploying', 'off', true);

savepoint before_preview;
create table previewed as select meta.preview('{SHIPPED_DAILY}', null, '2026-03-01', '2026-04-01') as report;
select test.expect($$select report ->> 'left_out' as left_out, t ->> 'added' as added, t ->> 'removed' as removed
  from previewed, jsonb_array_elements(report -> 'tables') as t$$, $$
  left_out | added | removed
  NULL     | 1     | 2
  NULL     | 1     | 2
$$);
rollback to before_preview;

call etl.run_stale('sales');
select test.expect_same('doubled', $$select date '2026-03-20' as day, 6 as amount$$);
