-- A task that works by key gets the old and the new keys, and all of them where one is unknown.
create table stock (item text, quantity integer);
insert into stock values ('a', 1), ('b', 1);
select etl.watch('stock', key_column => 'item');
select etl.register_task('BY_ITEM', 'shop', 'DWS', 'note_keys', depends_on => '{stock}', grain => 'keys');
call expect_redone('key all');

update stock set quantity = 2 where item = 'a';
insert into stock values ('c"{\', 1);
call expect_redone('key a, key c"{\');
update stock set item = 'd' where item = 'b';
call expect_redone('key b, key d');
delete from stock where item = 'a';
call expect_redone('key a');
insert into stock values (null, 1), ('e', 1);
call expect_redone('key all');

insert into stock select 'f', n from generate_series(1, 500) as n;
call expect_redone('key f');
truncate stock;
call expect_redone('key all');

select test.expect_error($$select etl.watch('stock', key_column => 'nope')$$, 'nope');
