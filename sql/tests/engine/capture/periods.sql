-- A rule redoes the built days on which it is or was in force. Ending it leaves alone those before its end.
create table rule (starts date, ends date, rate integer);
select etl.watch('rule', 'starts', 'ends');
select etl.register_task('BY_DAY', 'shop', 'DWS', 'note_days', depends_on => '{orders,rule}', window_days => 1);
call etl.run_stale('shop');
delete from redone;

insert into rule values ('2026-03-02', null, 1);
call expect_redone('03-02, 03-03');
update rule set ends = '2026-03-02';
call expect_redone('03-03');
insert into rule values ('2020-01-01', '2026-03-01', 1), ('2027-01-01', 'infinity', 1);
call expect_redone('03-01');
update rule set rate = 2;
call expect_redone('03-01, 03-02');
