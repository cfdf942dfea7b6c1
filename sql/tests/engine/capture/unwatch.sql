create view left_over as
select tgname::text as name from pg_trigger where tgrelid = 'orders'::regclass
union all
select proname from pg_proc where oid = to_regproc(meta.capture_function('public.orders'))
union all
select table_name from meta.etl_change where table_name = 'public.orders';

-- A task that still reads the table is not fresh, and catches up when it is watched again.
update orders set amount = 2;
select etl.unwatch('orders');
insert into orders values (4, '2026-03-04 12:00Z', 1);
select test.expect_none('left_over');
select test.expect('unnoticed', 'message
  changes to public.orders go unnoticed: it is no longer watched');
select etl.watch('orders', 'ordered_at');
call expect_redone('03-01, 03-02, 03-03, 03-04');

select etl.drop_task('BY_DAY'), etl.unwatch('orders');
select test.expect_none('left_over');
select test.expect_none($$select table_name from meta.etl_watch where table_name = 'public.orders'$$);
select test.expect_error($$select etl.unwatch('orders')$$, 'unknown watched table');
