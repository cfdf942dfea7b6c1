-- A window that ran with a replacement is redone, even if that is undone before anyone has looked.
create function rate() returns int return 1;
create or replace procedure build_sale_daily(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from sale_daily where day >= p_from and day < p_to;
  insert into sale_daily select sold_at::date, sum(amount) * rate() from sale
  where sold_at >= p_from and sold_at < p_to group by 1;
$$;
call etl.run_stale('sales');

-- A worker's steps, for a run that was planned before the replacement.
insert into meta.etl_run (task_code, site_id, span) values ('SALE_DAILY', 0, '[2026-03-05Z,2026-03-06Z)');
create or replace function rate() returns int return 10;
select meta.compute_here(max(run_id)) from meta.etl_run;
select meta.finish_run();
create or replace function rate() returns int return 1;

select test.expect_same('select sum(amount) from sale_daily', 'select 21 as sum');
select test.expect_same($$select state from etl.status where pipeline = 'sales'$$, $$select 'stale' as state$$);
call etl.run_stale('sales');
select test.expect_same('select sum(amount) from sale_daily', 'select 3 as sum');
select test.expect_same($$select count(*) from etl.versions where source like '%RETURN 10%'$$, 'select 1 as count');
