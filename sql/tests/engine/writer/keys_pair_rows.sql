-- A key, even a NULL one, makes a changed row one update. The query's values take the columns' types.
create table seat (n serial unique, guest text, place bigint unique, price numeric(5, 2), hall char(3), note varchar(2));
create table ticket (n int references seat (n) on delete cascade);
create function seat(rows text, in_place boolean default false) returns text language sql as $$
  select format('%s inserted, %s updated, %s deleted', inserted, updated, deleted)
  from meta.write_rows('seat', format('select * from (values %s) as v (guest, place, price, hall, note)', rows),
    '{guest,place,price,hall,note}', '{guest}', p_in_place => in_place, p_in_order => true)
$$;

do $$ begin
  assert seat($v$('ann', 1, 5, 'a', ''), (null, 2, 5, 'a', '')$v$) = '2 inserted, 0 updated, 0 deleted';
  assert seat($v$('ann', 1, 5.001, 'a', ''), (null, 2, 5, 'a', '')$v$) = '0 inserted, 0 updated, 0 deleted';
  -- They swap a unique value.
  assert seat($v$('ann', 2, 5, 'a', ''), (null, 1, 5, 'a', '')$v$) = '0 inserted, 2 updated, 0 deleted';
  -- In place, ann keeps her number and her ticket, and takes the place of a row that goes.
  insert into ticket select n from seat;
  assert seat($v$('cy', 2, 5, 'a', ''), ('ann', 1, 5, 'a', ''), ('bo', 3, 5, 'a', '')$v$, in_place => true)
    = '2 inserted, 1 updated, 1 deleted';
end $$;
select test.expect('seat', $$
  n | guest | place
  3 | ann   | 1
  5 | cy    | 2
  6 | bo    | 3
$$);
select test.expect_same('ticket', 'select 3 as n');
select test.expect_error($$select seat($v$('ann', 1, 5, 'a', 'long')$v$)$$, 'too long');
select test.expect_error($$select meta.write_rows('seat', 'select 1 as gest', '{gest}')$$, 'has no column gest');
