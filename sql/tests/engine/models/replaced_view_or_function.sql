create table app.rates (rate integer);
insert into app.rates values (3);
create function app.taxed(integer) returns integer language sql stable as 'select $1 + 1';
create view app.large as select id, amount from app.orders where amount > 10;
select model('dm.taxed', 'select id, app.taxed(amount) from app.large');
call expect_rows('dm.taxed', '(2,21) (3,41)');

create or replace view app.large as select id, amount from app.orders where amount > 20;
select test.expect('shop_state', e'state \n stale');
call expect_rows('dm.taxed', '(3,41)');

create or replace function app.taxed(integer) returns integer language sql stable as 'select $1 * rate from app.rates';
call expect_rows('dm.taxed', '(3,120)');
update app.rates set rate = 2;
call expect_rows('dm.taxed', '(3,80)');
select test.expect('tracing', 'source | traced_by
  app.orders | id
  app.rates  | NULL');

drop view app.large;
select test.expect_error($$call etl.run_stale('shop')$$, 'app.large');
create view app.large as select id, amount from app.orders;
call expect_rows('dm.taxed', '(1,20) (2,40) (3,80)');

-- Only a default changes, and then another function of the same name takes over the call.
create function app.plus(numeric, integer default 1) returns integer language sql immutable as 'select $1 + $2';
select model('dm.plus', 'select app.plus(min(id)) from app.orders');
call expect_rows('dm.plus', '(2)');
create or replace function app.plus(numeric, integer default 2) returns integer language sql immutable
  as 'select $1 + $2';
call expect_rows('dm.plus', '(3)');
create function app.plus(integer) returns integer language sql immutable as 'select $1 + 10';
call expect_rows('dm.plus', '(11)');
