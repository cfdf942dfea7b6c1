-- What cannot be captured is read anew at each request, and the models that read the result follow.
create materialized view app.kept as select id from app.orders;
select model('dm.kept', 'table app.kept');
select model('dm.counted', 'select count(*) from dm.kept');
call expect_rows('dm.counted', '(3)');
delete from app.orders where id = 1;
refresh materialized view app.kept;
select test.expect_none($$select * from shop_state where state = 'fresh'$$);
select test.expect($$select message ~ 'app.kept.*read anew.*materialised view' as says_so from etl.findings
  where pipeline = 'shop' and kind = 'uncaptured'$$, e'says_so \n true');
call expect_rows('dm.counted', '(2)');

create sequence app.tickets;
select model('dm.tickets', 'select last_value from app.tickets');
call expect_rows('dm.tickets', '(1)');
select setval('app.tickets', 5);
call expect_rows('dm.tickets', '(5)');

select model('dm.allowed', 'select id from app.orders');
call expect_rows('dm.allowed', '(2) (3)');
alter table app.orders enable row level security, force row level security;
create policy later_ones on app.orders using (id > 2);
call expect_rows('dm.allowed', '(3)');
