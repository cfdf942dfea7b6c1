-- A run in the caller's transaction finds an undeclared read too, but not a table that its code only names.
create view totalled as select amount from sale_daily;
create table unread (amount int);
create procedure build_unread(p_site_id bigint) language plpgsql as $$
begin
  delete from unread; -- This has nothing to do with sale_daily.
end $$;
select etl.register_task('TOTAL', 'sales', 'DWS', 'build_total', 'total', '{sale}', grain => 'snapshot');
select etl.register_task('UNREAD', 'sales', 'DWS', 'build_unread', 'unread', '{sale}', grain => 'snapshot');
call etl.run_stale('sales');
select test.expect($$select state, message from etl.status join etl.findings using (pipeline, site_id) where pipeline = 'sales'$$, $$
  state | message
  stale | TOTAL reads public.sale_daily, which its depends_on lacks, and may have missed changes to it
$$);
