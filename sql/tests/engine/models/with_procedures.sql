-- A procedure reads a model, by day, and a model reads that procedure's table. One request brings all up to date.
select model('dm.daily', 'select at::date as day, sum(amount) as total from app.orders group by 1');
create table doubled (day date primary key, total bigint);
create table redone (day date);
create procedure build_doubled(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from doubled where day >= p_from and day < p_to;
  insert into doubled select day, total * 2 from dm.daily where day >= p_from and day < p_to;
  insert into redone select p_from + n from generate_series(0, p_to - p_from - 1) as n;
$$;
select etl.register_task('DOUBLED', 'shop', 'DWS', 'build_doubled', 'doubled', '{dm.daily}');
select model('dm.last', 'select day, total + 1 as total from doubled');
call expect_rows('dm.last', '(2026-03-01,61) (2026-03-02,81)');

delete from redone;
update app.orders set at = '2026-03-05 00:30+08' where id = 3;
call expect_rows('dm.last', '(2026-03-01,61) (2026-03-05,81)');
select test.expect_none($$select * from redone where day = '2026-03-01'$$);

-- A new query's rows reach the procedure too.
select model('dm.daily', 'select at::date as day, count(*) as total from app.orders group by 1');
call expect_rows('dm.last', '(2026-03-01,5) (2026-03-05,3)');
select test.expect_error($$select etl.drop_model('dm.daily')$$, 'DOUBLED');
