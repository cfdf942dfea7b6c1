-- A time that lies in no day redoes none.
insert into orders values (4, null, 1), (5, 'infinity', 1), (6, '-infinity', 1);
insert into orders values (7, '294276-12-31 23:59:59Z', 1), (8, '4714-11-24 00:00Z BC', 1);
call expect_redone('nothing');
update orders set ordered_at = '2026-03-05 12:00Z' where order_id = 4;
call expect_redone('03-05');
update orders set ordered_at = null where order_id = 1;
call expect_redone('03-01');

insert into orders select n, case when n % 2 = 0 then timestamptz 'infinity' end, 1 from generate_series(100, 300) as n;
call expect_redone('nothing');

insert into orders values (9, '0044-03-15 12:00Z BC', 1), (10, '1900-03-16 23:59Z', 1);
call expect_redone('03-15, 03-16');

-- The writer's styles and zone play no part.
set local datestyle = 'SQL, DMY';
set local timezone = 'Asia/Kathmandu';
insert into orders values (11, '2026-03-06 23:59Z', 1);
set local datestyle = 'ISO, MDY';
set local timezone = 'UTC';
call expect_redone('03-06');

-- A time without a zone is the site's own.
select etl.register_pipeline('shop', 'Asia/Kathmandu', '06:10');
call etl.run_stale('shop');
create table visit (at timestamp);
select etl.watch('visit', 'at'), read_by_day('visit');
call etl.run_stale('shop');
delete from redone;
insert into visit values ('2026-03-20 05:50'), ('2026-03-25 06:20');
call expect_redone('03-19, 03-25');
