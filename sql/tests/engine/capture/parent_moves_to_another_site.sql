-- A task by key that reads only a child is redone at both sites when the parent moves, and not for its other changes.
create table visit (visit_id integer primary key, site_id integer, day date, fee integer);
create table dose (dose_id integer primary key, visit_id integer references visit on delete cascade, drug text);
create table remark (dose_id integer references dose on delete cascade, word text);
insert into visit values (1, 1, '2026-03-01', 1), (2, 2, '2026-03-01', 1), (3, 3, '2026-03-01', 1);
insert into dose values (1, 1, 'a'), (2, 2, 'b'), (3, 3, 'c');
insert into remark values (1, 'x'), (2, 'y'), (3, 'z');
select etl.watch('visit', 'day'), etl.watch('dose', parent => 'visit', key_column => 'drug'),
  etl.watch('remark', parent => 'dose', key_column => 'word');
select etl.register_pipeline('clinic', has_sites => true);
select etl.add_site(n, 'clinic') from generate_series(1, 3) as n;
select etl.register_task('BY_KEY', 'clinic', 'DWS', 'note_keys', depends_on => '{dose}', grain => 'keys');
create procedure expect_keys(p_expected text) language plpgsql as $$
begin
  call etl.run_stale('clinic');
  call expect_redone(p_expected);
end $$;
call expect_keys('1:key all, 2:key all, 3:key all');

update visit set fee = 2, day = '2026-03-02';
insert into visit values (4, 1, '2026-03-01', 1), (5, 2, '2026-03-01', 1);
insert into dose values (4, 4, 'd');
delete from visit where visit_id = 5;
call expect_keys('1:key d');
update visit set site_id = 2 where visit_id = 4;
call expect_keys('1:key all, 2:key all');
update visit set site_id = 5 - site_id where visit_id in (2, 3);
call expect_keys('2:key all, 3:key all');
delete from visit where visit_id = 4;
insert into visit values (4, 1, '2026-03-01', 1);
call expect_keys('1:key all, 2:key all');

-- A grandchild moves with either of its parents.
select etl.drop_task('BY_KEY');
select etl.register_task('BY_WORD', 'clinic', 'DWS', 'note_keys', depends_on => '{remark}', grain => 'keys');
call expect_keys('1:key all, 2:key all, 3:key all');
update dose set drug = 'e';
call expect_keys('nothing');
update dose set visit_id = 2 where dose_id = 1;
call expect_keys('1:key all, 3:key all');
update visit set site_id = 2 where visit_id = 2;
call expect_keys('2:key all, 3:key all');
