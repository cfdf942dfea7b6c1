-- A task with sites and a calendar of its own follows the table of a pipeline that has neither.
create table copied (site_id bigint, day date, amount int);
create procedure build_copy(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from copied where site_id = p_site_id and day >= p_from and day < p_to;
  insert into copied select p_site_id, day, amount from sale_daily where day >= p_from and day < p_to;
$$;
call etl.run_stale('sales');

select etl.register_pipeline('east', 'Pacific/Kiritimati', has_sites => true);
select etl.add_site(7, 'east');
select etl.register_task('COPY', 'east', 'ADS', 'build_copy', 'copied', '{sale_daily}');
select etl.add_site(8, 'east');
call etl.run_stale('east');
select test.expect_same('copied', 'select * from sale_daily, (values (7), (8)) as s (site_id)');

update sale set sold_at = '2026-04-01 23:00Z' where amount = 1;
select test.expect($$select site_id, state, advice from etl.status join etl.findings using (pipeline, site_id) where pipeline = 'east'$$, $$
  site_id | state | advice
  7       | stale | run strata run --pipeline sales first
  8       | stale | run strata run --pipeline sales first
$$);
call etl.run_stale('sales');
call etl.run_stale('east');
select test.expect_same('copied', 'select * from sale_daily, (values (7), (8)) as s (site_id)');
select test.expect_same($$select distinct state from etl.status where pipeline = 'east'$$, $$select 'fresh' as state$$);

-- Its task's code names it too, and a cycle through two pipelines is refused.
select etl.register_task('COPY', 'east', 'ADS', 'build_copy', 'copied', '{SALE_DAILY}');
select test.expect_error($$select etl.register_task('SALE_DAILY', 'sales', 'DWS', 'build_sale_daily', 'sale_daily', '{sale,copied}')$$,
  'dependency cycle: COPY -> SALE_DAILY -> COPY');
