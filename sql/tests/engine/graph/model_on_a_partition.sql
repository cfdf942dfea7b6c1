-- A model that reads one partition of a task's table comes after that task.
select etl.register_pipeline('parts');
create table part_source (day date, amount int);
create table part_whole (day date, amount int) partition by range (day);
create table part_rest partition of part_whole default;
create procedure fill_part_whole(p_site_id bigint) language sql as
  'delete from part_whole; insert into part_whole table part_source';
select etl.watch('part_source', 'day');
select etl.register_task('WHOLE', 'parts', 'DWS', 'fill_part_whole', 'part_whole', '{part_source}', 'snapshot');
select etl.register_model('dws.part_sum', 'select sum(amount) as amount from part_rest', pipeline => 'parts');
select test.expect_same($$select etl.downstream('WHOLE') as task_code$$, $$select 'DWS_PART_SUM' as task_code$$);

insert into part_source values ('2026-03-01', 5);
call etl.run_stale('parts');
select test.expect('dws.part_sum', E'amount \n 5');
select test.expect_none($$select task_code from etl.stale where pipeline = 'parts'$$);
