-- A routine that is replaced in psql restates its tasks, unless only its comments or white space differ.
create function rate() returns int language sql as 'select 1';
create or replace procedure build_sale_daily(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
begin
  delete from sale_daily where day >= p_from and day < p_to;
  insert into sale_daily select sold_at::date, sum(amount) * rate() from sale
  where sold_at >= p_from and sold_at < p_to group by 1;
end $$;
call etl.run_stale('sales');
create view state as select state, (select sum(amount) from sale_daily) as amount from etl.status where pipeline = 'sales';

create or replace function rate() returns int language sql as 'select 10';
select test.expect_same('state', $$select 'stale' as state, 3 as amount$$);
select test.expect_same('select distinct task_code from etl.stale', $$select 'SALE_DAILY' as task_code$$);
call etl.run_stale('sales');
select test.expect_same('state', $$select 'fresh' as state, 30 as amount$$);

create table last_run as select max(run_id) as run_id from etl.runs;
create or replace function rate() returns int language sql as ' select /* tenfold */ 10 -- for now';
select test.expect_same('state', $$select 'fresh' as state$$);
call etl.run_stale('sales');
select test.expect_same('select max(run_id) as run_id from etl.runs', 'last_run');

select test.expect_same(
  $$select count(*) as kept, count(*) filter (where is_current) as current from etl.versions where routine = 'public.rate()'$$,
  'select 3 as kept, 1 as current');

-- A helper may be created after the routine that calls it.
create or replace function rate() returns int language plpgsql as 'begin return public.later(); end';
select test.expect_error($$call etl.run_stale('sales')$$, 'does not exist');
select meta.review_code(false);
create function later() returns int return 2;
call etl.run_stale('sales');
create or replace function later() returns int return 3;
call etl.run_stale('sales');
select test.expect_same('state', $$select 'fresh' as state, 9 as amount$$);
