select run_copy();

-- Old rows get the new values, though their time of update has not moved.
alter table orders add "Sales note" text default 'old', alter total type numeric(10, 3) using total + 0.001,
  alter details type integer using id;
select run_copy();
call expect_equal();

alter table orders drop "Sales note";
insert into orders (shop, id, updated_at) values ('south', 1, now());
select run_copy();
select test.expect('select "Sales note" as note, count(*) from stg.orders group by 1', $$
  note | count
  old  | 30
       | 1 $$);
select test.expect('etl.copies', e'lost_columns \n {"Sales note"}');

alter table orders add "Sales note" text default 'back';
select run_copy();
call expect_equal();

alter table orders drop updated_at;
select test.expect_error('select run_copy()', 'column of public.orders "updated_at"');
