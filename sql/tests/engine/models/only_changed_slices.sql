-- A row that is spoilt by hand stays so until its slice changes, which shows that the others are not recomputed.
select model('dm.daily', 'select at::date as day, sum(amount) from app.orders group by 1');
call expect_rows('dm.daily', '(2026-03-01,30) (2026-03-02,40)');
update dm.daily set sum = -1 where day = '2026-03-01';
insert into app.orders values (4, 1, '2026-03-02 00:00+08', 1), (5, 1, null, 2);
select test.expect('shop_state', e'state \n stale');
call expect_rows('dm.daily', '(,2) (2026-03-01,-1) (2026-03-02,41)');
update app.orders set at = '2026-03-03 00:00+08' where id = 1;
call expect_rows('dm.daily', '(,2) (2026-03-01,20) (2026-03-02,41) (2026-03-03,10)');

-- Called by hand, its procedure computes the whole, and writes only the rows that differ.
update dm.daily set sum = -1 where day = '2026-03-01';
create table untouched as select ctid as place from dm.daily where sum > 0;
call dm.refresh_daily();
select test.expect('select count(*), sum(sum) from dm.daily', e'count | sum \n 4 | 73');
select test.expect_none('select place from untouched except select ctid from dm.daily');
