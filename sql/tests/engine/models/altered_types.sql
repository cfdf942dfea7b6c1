-- A whole row gains a column, and a label is renamed, while the query's text and its columns stay the same.
create type app.size as enum ('small', 'large');
create table app.boxes (size app.size);
insert into app.boxes values ('small');
select model('dm.boxes', 'select b::text as box from app.boxes as b');
call expect_rows('dm.boxes', '("(small)")');
alter table app.boxes add weight integer default 1;
call expect_rows('dm.boxes', '("(small,1)")');
alter type app.size rename value 'small' to 'tiny';
call expect_rows('dm.boxes', '("(tiny,1)")');
