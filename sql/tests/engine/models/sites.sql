select etl.register_pipeline('shop', 'Asia/Shanghai', has_sites => true);
select etl.add_site(1, 'shop'), etl.add_site(2, 'shop');
alter table app.orders rename customer to site_id;
select model('dm.by_site', 'select site_id, sum(amount) from app.orders group by 1');
select model('dm.overall', 'select sum(sum) from dm.by_site');
call expect_rows('dm.by_site', '(1,50) (2,20)');

-- A site's run writes its own rows alone.
update app.orders set amount = amount + 1;
call etl.run_stale('shop', 2);
select test.expect('dm.by_site', e'site_id | sum \n 1 | 50 \n 2 | 21');
select test.expect_none($$select * from etl.status where pipeline = 'shop' and site_id = 1 and state = 'fresh'$$);
call expect_rows('dm.overall', '(73)');

-- Rows of no site, and of one that comes and goes, are kept too.
insert into app.orders values (4, null, null, 100), (5, 3, null, 200);
call expect_rows('dm.by_site', '(,100) (1,52) (2,21) (3,200)');
select etl.add_site(3, 'shop');
update app.orders set site_id = 3 where id = 2;
call expect_rows('dm.by_site', '(,100) (1,52) (3,221)');
update app.orders set amount = 0 where id = 5;
select meta.read_log('app.orders', 'background');
select etl.drop_site(3, 'shop');
call expect_rows('dm.by_site', '(,100) (1,52) (3,21)');
call expect_rows('dm.overall', '(173)');

-- Two rows with a key that is unique across sites change places.
select etl.register_model('dm.keyed', 'select id, site_id from app.orders where id in (1, 6)', 'shop',
  unique_key => '{id}');
insert into app.orders values (6, 2, null, 0);
call expect_rows('dm.keyed', '(1,1) (6,2)');
update app.orders set site_id = 3 - site_id where id in (1, 6);
call expect_rows('dm.keyed', '(1,2) (6,1)');
