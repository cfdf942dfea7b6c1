-- A new column starts a version where it has a value. A wider type and a lost column start none.
alter table people add city text, alter id type bigint, drop details;
update people set city = 'Oslo', score = 1.5 where id = 1;
drop view versions;
select etl.run_task('dwd.dim_person');
select test.expect('select id, city, details::text, is_current from dwd.dim_person', $$
  id | city | details  | is_current
  1  |      | {"a": 1} | false
  1  | Oslo |          | true
  2  |      |          | true
  3  |      | []       | true $$);

-- The past is not rounded to fit.
alter table people alter score type integer;
select test.expect_error($$select etl.run_task('dwd.dim_person')$$, 'score of public.people has the type integer now');
alter table dwd.dim_person rename score to score_old;
select etl.run_task('dwd.dim_person');
select test.expect('select score_old, score from dwd.dim_person where id = 1', $$
  score_old | score
  1         |
  1.5       |
            | 2 $$);
