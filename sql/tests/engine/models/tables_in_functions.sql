-- A table is followed however a function names it.
create table app."Tax rates" (rate integer);
create table app.fees (fee integer);
insert into app."Tax rates" values (2);
insert into app.fees values (1);
create function app."rate now"() returns integer language plpgsql stable
  as 'begin return (select rate from app."Tax rates"); end';
create function app.rate() returns integer language plpgsql stable as 'begin return app."rate now"(); end';
create function app.first_of(p_table text) returns integer language plpgsql stable as $$
declare
  v_value integer;
begin
  execute 'table app.' || p_table into v_value;
  return v_value;
end $$;

select model('dm.quoted', 'select id * app.rate() as n from app.orders');
call expect_rows('dm.quoted', '(2) (4) (6)');
update app."Tax rates" set rate = 3;
call expect_rows('dm.quoted', '(3) (6) (9)');

-- That this transaction has read the table before does not hide it.
select count(*) from app.fees;
select model('dm.dynamic', $$select id + app.first_of('fees') as n from app.orders$$);
call expect_rows('dm.dynamic', '(2) (3) (4)');
update app.fees set fee = 2;
call expect_rows('dm.dynamic', '(3) (4) (5)');
