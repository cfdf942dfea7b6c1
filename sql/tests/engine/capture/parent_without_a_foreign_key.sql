-- A line may come before its order, and takes its site from it.
create table bill (bill_id integer, site_id bigint, day date, primary key (site_id, bill_id, day));
create table item (bill integer);
select etl.drop_task('BY_DAY');
select etl.register_pipeline('shop', has_sites => true), etl.add_site(7, 'shop'), etl.add_site(8, 'shop');
select etl.watch('bill', 'day');
select test.expect_error($$select etl.watch('item', parent => 'bill')$$, 'name the column in parent_column');
select etl.watch('item', parent => 'bill', parent_column => 'bill'), read_by_day('item');

insert into item values (1);
call expect_redone('nothing');
insert into bill values (1, 7, '2026-03-01'), (2, 8, '2026-03-02');
call expect_redone('7:03-01, 8:03-02');
insert into item values (2);
call expect_redone('8:03-02');
update bill set site_id = 8 where bill_id = 1;
call expect_redone('7:03-01, 8:03-01');
