-- What is made from a restricted table is restricted, also after its task and its source have gone.
create function test.right_to(regclass) returns text
return (select right_name from meta.table_rights where relation = $1);

select etl.require_right('pay', 'public.orders');
select etl.register_history('stg.orders', 'dws.order_history', '{shop,id}', 'shop');
select test.expect($$select test.right_to('dws.order_history')$$, e'right_to \n pay');
select run_copy(), etl.run_task('dws.order_history');
select etl.drop_task('DWS_ORDER_HISTORY'), etl.drop_copy('stg.orders');
drop table stg.orders;
select test.expect($$select test.right_to('dws.order_history')$$, e'right_to \n pay');

-- A phone number does not reach readers under another name.
create table people (id integer, name text, phone text);
insert into people values (1, 'Ada', '123'), (2, 'Bo', '456');
create view contacts as select id, phone as contact from people;
select etl.register_copy('contacts', 'dws.contacts', '{id}', pipeline => 'shop'), etl.run_task('dws.contacts');
select etl.register_copy('people', 'dws.people', '{id}', pipeline => 'shop'), etl.run_task('dws.people');
select test.expect($$select test.right_to('dws.contacts') as contacts, test.right_to('dws.people') as people$$, $$
  contacts | people
           | reader $$);

create function number_of(integer) returns text language sql as 'select phone from public.people where id = $1';
create view numbers as select id, number_of(id) from people;
select etl.register_copy('numbers', 'dws.numbers', '{id}', pipeline => 'shop'), etl.run_task('dws.numbers');
select test.expect($$select test.right_to('dws.numbers') is null as is_owners$$, e'is_owners \n true');

-- Someone who was erased does not come back from the source.
select etl.register_history('people', 'dwd.dim_person', '{id}', 'shop'), etl.run_task('dwd.dim_person');
select etl.register_person('buyer', 'dws.people', 'id'), etl.register_person('buyer', 'dwd.dim_person', 'id', '{name}');
select etl.erase_person('buyer', '1');
select etl.run_task('dws.people'), etl.run_task('dwd.dim_person');
select test.expect('dws.people', e'id \n 2');
select test.expect('dwd.dim_person', e'id | name \n 1 | \n 2 | Bo');
truncate dws.people;
select etl.run_task('dws.people');
select test.expect('dws.people', e'id \n 2');
