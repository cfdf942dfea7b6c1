-- A disabled task that falls behind is only a note, until a required task reads it.
insert into sale values ('2026-03-01', 1);
select etl.register_task('TOTAL', 'shop', 'DWS', 'build_nothing', grain => 'snapshot', depends_on => '{SALE_DAILY}');
call test.work(etl.enqueue('shop'));
update meta.etl_task_config set enabled = false where task_code = 'SALE_DAILY';
select test.expect_same('state', $$select 'fresh' as state$$);

insert into sale values ('2026-03-01', 2);
call test.work(etl.enqueue('shop'));
select test.expect('state', $$
  state | reason
  stale | stale and disabled, but read by a required task: SALE_DAILY
$$);

update meta.etl_task_config set enabled = false where task_code = 'TOTAL';
select test.expect_same('state', $$select 'fresh' as state$$);
