-- With a key, a partitioned table's bulk writes cost one entry of the log, wherever they go in.
create table sale (id integer, day date, amount integer, primary key (id, day)) partition by list (day);
create table sale_1 partition of sale for values in ('2026-03-01');
create table sale_2 partition of sale for values in ('2026-03-02', '2026-03-03') partition by list (day);
create table sale_2a partition of sale_2 default;
select etl.drop_task('BY_DAY'), etl.watch('sale', 'day'), read_by_day('sale');
call expect_redone('nothing');

create sequence ids;
create procedure expect_entries(p_table regclass, p_day date, p_expected integer) language plpgsql as $$
begin
  execute format('insert into %s (id, day) select nextval(''ids''), $1 from generate_series(1, 5)', p_table) using p_day;
  perform test.expect_same('select count(*)::integer as n from meta.etl_change where table_name = ''public.sale''',
    format('select %s as n', p_expected));
  call expect_redone(to_char(p_day, 'MM-DD'));
end $$;
call expect_entries('sale', '2026-03-01', 1);
call expect_entries('sale_2', '2026-03-02', 1);
call expect_entries('sale_2a', '2026-03-03', 1);
update sale set day = '2026-03-01' where id = 6;
call expect_redone('03-01, 03-02');

-- A row that a merge moves is seen at both ends, whatever its other actions. Later inserts cost no more for it.
merge into sale using (values (6)) as s (n) on id = n when matched then update set day = '2026-03-03';
call expect_redone('03-01, 03-03');
merge into sale using (values (6), (100)) as s (n) on id = n when matched then update set day = '2026-03-02'
  when not matched then insert (id, day) values (n, '2026-03-02');
call expect_redone('03-02, 03-03');
merge into sale using (values (6), (100)) as s (n) on id = n
  when matched and n = 100 then delete when matched then update set day = '2026-03-01';
call expect_redone('03-01, 03-02');
call expect_entries('sale', '2026-03-01', 1);

-- New partitions are seen at once, also under a new level. Giving them the cheaper triggers redoes nothing.
create table sale_4 partition of sale for values in ('2026-03-04') partition by list (day);
create table sale_4a (amount integer, day date not null, id integer not null);
alter table sale_4 attach partition sale_4a default;
call expect_redone('nothing');
call expect_entries('sale_4', '2026-03-04', 5);
insert into sale values (0, '2026-03-04');
call expect_redone('03-04');
set local strata.row_left = ''; -- as in a new transaction
merge into sale using (values (0)) as s (n) on id = n when matched then update set day = '2026-03-02';
call expect_redone('03-02, 03-04');
select test.expect_none('unnoticed');
select meta.add_optional_triggers('public.sale');
call expect_redone('nothing');
call expect_entries('sale', '2026-03-04', 1);
call expect_entries('sale_4', '2026-03-04', 1);
call expect_entries('sale_4a', '2026-03-04', 1);

-- A row that leaves its partition, and that a trigger keeps out of the other, is gone.
create function refuse() returns trigger language plpgsql as 'begin return null; end';
create trigger refuse before insert on sale_4a for each row execute function refuse();
update sale set day = case id when 7 then day else '2026-03-04' end where id in (7, 11);
call expect_redone('03-03');
update sale set day = '2026-03-04' where id = 1;
call expect_redone('03-01');

-- A trigger of the application's deletes another row while one is on its way.
create function make_room() returns trigger language plpgsql as 'begin delete from sale where id = 2; return new; end';
create trigger make_room before insert on sale_2a for each row execute function make_room();
merge into sale using (values (3)) as s (n) on id = n when matched then update set day = '2026-03-02';
call expect_redone('03-01, 03-02');

-- The cheaper triggers were off for a time.
do $$ begin execute format('alter table sale_2 disable trigger %I', meta.trigger_name('public.sale', 'insert')); end $$;
call expect_redone('03-01, 03-02, 03-03, 03-04');
delete from sale_2 where id = 12;
call expect_redone('03-03');

-- It was another table's partition between two requests.
create table all_sales (like sale) partition by list (day);
alter table all_sales attach partition sale default;
delete from all_sales where day = '2026-03-01';
alter table all_sales detach partition sale;
call expect_redone('03-01, 03-02, 03-03, 03-04');
select test.expect_none('unnoticed');
