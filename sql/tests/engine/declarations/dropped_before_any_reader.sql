-- The rows of a task that was dropped before anyone was let in keep the restriction of their source.
create table wage as select 9000 as amount;
create table dws.cost (amount integer);
create procedure fill_cost(p_site_id bigint) language sql as 'insert into dws.cost table public.wage';
select etl.register_pipeline('office'), etl.watch('wage'), etl.require_right('pay', 'public.wage');
select etl.register_task('COST', 'office', 'DWS', 'fill_cost', 'dws.cost', '{wage}', 'snapshot');
select etl.run_task('COST'), etl.drop_task('COST');

select etl.issue_login('desk', '{reader}', null);
select test.expect($$select right_name from meta.table_rights where relation = 'dws.cost'::regclass$$,
  e'right_name \n pay');
