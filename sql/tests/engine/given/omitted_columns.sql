-- A column that is left out and cannot be null takes its type's first or empty value.
create type size as enum ('small', 'large');
create domain shirt as size;
create table class (n integer, size size not null, shirt shirt not null, days daterange not null, host inet not null);

select test.given('class', e'n \n 1');
select test.expect('class', $$
  n | size  | shirt | days  | host
  1 | small | small | empty | 0.0.0.0
$$);
