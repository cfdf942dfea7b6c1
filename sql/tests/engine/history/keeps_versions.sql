update people set details = '{"a": 2}' where id = 1;
delete from people where id = 2;
update people set score = 3.00 where id = 3;
select etl.run_task('dwd.dim_person');
select etl.run_task('dwd.dim_person');
insert into people values (2, 'Bo', null, null), (4, 'Di', null, null);
update people set name = null where id = 1;
select etl.run_task('dwd.dim_person');

select test.expect('versions', $$
  id | name | since | until | is_current
  1  | Ada  | 0     | 2     | false
  1  | Ada  | 2     | 4     | false
  1  |      | 4     |       | true
  2  | Bo   | 0     | 2     | false
  2  | Bo   | 4     |       | true
  3  | Cy   | 0     |       | true
  4  | Di   | 0     |       | true $$);
select test.expect('select count(distinct valid_to) from dwd.dim_person where id = 1 and valid_to in (
  select valid_from from dwd.dim_person where id = 1)', e'count \n 2');

insert into people (id) values (3);
create table earlier as table versions;
select etl.run_task('dwd.dim_person');
select test.expect_same('table versions', 'table earlier');
select test.expect('etl.rejects', '
  field | value | reason
  id    | [3]   | several rows have this key');
