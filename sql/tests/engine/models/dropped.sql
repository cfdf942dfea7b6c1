select model('dm.copy', 'select id, amount from app.orders');
select model('dm.total', 'select sum(amount) from dm.copy');
call expect_rows('dm.total', '(70)');
select test.expect_error($$select etl.drop_model('dm.copy')$$, 'is read by dm.total');
select test.expect_error($$select etl.drop_model('dm.cpy')$$, 'dm.cpy');
select test.expect_error($$select etl.drop_task('DM_TOTAL')$$, 'etl.drop_model');

select etl.drop_model('dm.total');
select test.expect_none($$select tgname from pg_trigger where tgrelid = 'dm.copy'::regclass$$);
delete from app.orders where id = 1;
call expect_rows('dm.copy', '(2,20) (3,40)');

select etl.drop_model('dm.copy');
select test.expect_none($$select tgname from pg_trigger where tgrelid = 'app.orders'::regclass$$);
select test.expect_none($$select task_code from meta.etl_task_config where pipeline = 'shop'$$);
select test.expect($$select to_regclass('dm.copy') is null and to_regproc('dm.refresh_copy') is null as is_gone$$,
  e'is_gone \n true');

select model('dm.copy', 'select id from app.orders');
call expect_rows('dm.copy', '(2) (3)');
