-- Columns are added, retyped, reordered and dropped. The rows stay until the next run, and so does all else.
select model('dm.spent', 'select customer, sum(amount) as total from app.orders group by 1');
select model('dm.most', 'select max(total) from dm.spent');
call expect_rows('dm.most', '(50)');
create index by_total on dm.spent (total);
grant select on dm.spent to pg_monitor;
grant update (total) on dm.spent to pg_monitor;
comment on column dm.spent.total is 'In yuan.';

create procedure declare_again(p_columns text, p_expected text) language plpgsql as $$
begin
  perform model('dm.spent', format('select %s from app.orders group by customer', p_columns));
  assert (select count(total) from dm.spent) = 2, 'its rows are gone';
  assert to_regclass('dm.by_total') is not null, 'the index is gone';
  assert has_table_privilege('pg_monitor', 'dm.spent', 'select'), 'the grant is gone';
  assert has_column_privilege('pg_monitor', 'dm.spent', 'total', 'update'), 'the column''s grant is gone';
  assert (select col_description(attrelid, attnum) from pg_attribute
    where attrelid = 'dm.spent'::regclass and attname = 'total') = 'In yuan.', 'the comment is gone';
  call expect_rows('dm.spent', p_expected);
end $$;

call declare_again('customer, sum(amount) as total, count(*) as orders', '(1,50,2) (2,20,1)');
call declare_again('customer, sum(amount) + 0.5 as total, count(*) as orders', '(1,50.5,2) (2,20.5,1)');
call expect_rows('dm.most', '(50.5)');
call declare_again('count(*) as orders, sum(amount) as total, customer', '(1,20,2) (2,50,1)');
call declare_again('min(at)::date as orders, sum(amount) as total', '(2026-03-01,20) (2026-03-01,50)');
update app.orders set amount = 60 where id = 2;
call expect_rows('dm.most', '(60)');

-- A column that another model reads cannot go.
select test.expect_error($$select model('dm.spent', 'select customer from app.orders')$$, 'dm.most');
call expect_rows('dm.spent', '(2026-03-01,50) (2026-03-01,60)');

-- The same query again leaves nothing to do.
select model('dm.most', 'select max(total) from dm.spent;');
select test.expect_none($$select * from etl.stale where task_code = 'DM_MOST'$$);
