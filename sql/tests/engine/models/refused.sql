-- What is refused names its cause, and changes nothing.
select model('dm.first', 'select id from app.orders');
select model('dm.second', 'select id from dm.first');
call expect_rows('dm.second', '(1) (2) (3)');
create table models_before as select model, source, query from etl.models;

select test.expect_error($$select model('dm.first', 'select price from app.orders')$$, '"price" does not exist');
select test.expect_error($$select model('dm.new', 'select id from app.odrers')$$, '"app.odrers" does not exist');
select test.expect_error($$select model('dm.new', 'select id, id from app.orders')$$, 'more than once: give each');
select test.expect_error($$select model('dm.new', 'select min(id) as xmin from app.orders')$$, 'another name');
select test.expect_error($$select model('dm.new', 'select row(id, 1) from app.orders')$$, 'cast the column');
select test.expect_error($$select model('dm.new', ' ')$$, 'needs a query');
select test.expect_error($$select model('dm.new', 'select from app.orders')$$, 'has no column');
select test.expect_error($$select model('dm.new', 'delete from app.orders returning id')$$, 'syntax error');
select test.expect_error($$select model('dm.new', 'select 1; select 2')$$, 'syntax error');
select test.expect_error($$select model('dm.first', 'select id from dm.first')$$, 'cycle');
select test.expect_error($$select model('dm.first', 'select id from dm.second')$$, 'cycle');
select test.expect_error($$select model('app.orders', 'select 1 as id')$$, 'is not a model''s table');
select test.expect_error($$select model('meta.mine', 'select 1 as id')$$, 'not for models');
select test.expect_error($$select etl.register_model('dm.new', 'select 1 as id', 'shop', unique_key => '{di}')$$, 'di');
create temporary table scratch (id integer);
select test.expect_error($$select model('dm.new', 'table scratch')$$, 'temporary');

select test.expect_same('etl.models', 'models_before');
select test.expect($$select count(*), to_regclass('dm.new') is null as is_absent from app.orders$$,
  e'count | is_absent \n 3 | true');
delete from app.orders where id = 1;
call expect_rows('dm.second', '(2) (3)');
