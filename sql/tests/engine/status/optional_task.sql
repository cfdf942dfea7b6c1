-- An optional task's failure is only a note, until a required task reads it.
update meta.etl_task_config set optional = true where task_code = 'SALE_DAILY';
insert into sale values ('2026-03-01', 1), ('2026-03-05', 1);
insert into broken_day values ('2026-03-05');
call test.work(etl.enqueue('shop'));
select test.expect($$select state, kind, is_fault from state, etl.findings where pipeline = 'shop'$$, $$
  state | kind    | is_fault
  fresh | failure | false
$$);

select etl.register_task('TOTAL', 'shop', 'DWS', 'build_nothing', grain => 'snapshot', depends_on => '{SALE_DAILY}');
call test.work(etl.enqueue('shop'));
select test.expect('state', $$
  state   | reason
  failing | SALE_DAILY, 2026-03-05 to 2026-03-06: the till is broken (it is optional, but a required task reads it)
$$);
select test.expect_same('select task_code from etl.incidents where is_open', $$select 'SALE_DAILY' as task_code$$);
