-- A query that reads the clock, even in a default, is due again at the pipeline's midnight, or after its lag.
create function app.today(date default current_date) returns date language sql stable as 'select $1';
select model('dm.past', 'select count(*) from app.orders where at < app.today() + 100000');
select etl.register_model('dm.often', 'select now() is null as never', 'shop', lag => '1 millisecond');
select model('dm.timeless', 'select count(*) as now from app.orders');
call expect_rows('dm.past', '(3)');
select test.expect_same($$select task_code, due_at from meta.etl_mark where task_code like 'DM\_%' and site_id = 0$$, $$
  select 'DM_PAST' as task_code, date_trunc('day', now(), 'Asia/Shanghai') + interval '24 hours' as due_at
  union all select 'DM_OFTEN', now() + interval '1 millisecond'$$);

update dm.past set count = -1;
update meta.etl_mark set due_at = now() where task_code = 'DM_PAST';
call expect_rows('dm.past', '(3)');
