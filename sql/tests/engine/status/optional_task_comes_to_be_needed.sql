-- A failure that was only a note has its incident as soon as its task is needed, without running again.
update meta.etl_task_config set optional = true where task_code = 'SALE_DAILY';
insert into sale values ('2026-03-05', 1);
insert into broken_day values ('2026-03-05');
call test.work(etl.enqueue('shop'));
select test.expect_none('etl.incidents');
create view alerts as select kind, message from etl.incidents where is_open;

savepoint before;
select etl.register_task('TOTAL', 'shop', 'DWS', 'build_nothing', grain => 'snapshot', depends_on => '{SALE_DAILY}');
select test.expect('alerts', $$
  kind    | message
  failure | SALE_DAILY, 2026-03-05 to 2026-03-06: the till is broken
$$);
rollback to before;

update meta.etl_task_config set optional = false where task_code = 'SALE_DAILY';
select test.expect_same('select kind from alerts', $$select 'failure' as kind$$);
