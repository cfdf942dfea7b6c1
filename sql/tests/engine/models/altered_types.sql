-- A whole row gains a column, and types are altered, while the query's text and its columns stay the same.
create type app.size as enum ('small', 'large');
create type app.contents as (sizes app.size[]);
create table app.boxes (contents app.contents);
insert into app.boxes values (row('{small}'));
select model('dm.boxes', $$select translate(to_json(b)::text, ',"{}[]', ';') as box from app.boxes as b$$);
call expect_rows('dm.boxes', '(contents:sizes:small)');
alter table app.boxes add n integer default 1;
call expect_rows('dm.boxes', '(contents:sizes:small;n:1)');
alter type app.size rename value 'small' to 'tiny';
call expect_rows('dm.boxes', '(contents:sizes:tiny;n:1)');
alter type app.contents rename attribute sizes to kinds;
call expect_rows('dm.boxes', '(contents:kinds:tiny;n:1)');
