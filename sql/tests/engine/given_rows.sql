-- The ways to write a value in given and expected rows.
create table sample (id integer primary key, note text, amount numeric not null, tag text not null default 'none', site_id bigint not null);

select test.given('sample', $$
  | id | note       |
  |----|------------|
  | 1  | it's plain |
  | 2  |            |
  | 3  | ''         |
  | 4  | ' a '      |
  | 5  | a\|b       |
  | 6  | 'NULL'     |
$$, defaults => '{"site_id": 7}');

select test.expect_same('sample', $$
  select *, 0.00 as amount, 'none' as tag, 7 as site_id
  from (values (1, 'it''s plain'), (2, null), (3, ''), (4, ' a '), (5, 'a|b'), (6, 'NULL')) as v (id, note)
$$);
