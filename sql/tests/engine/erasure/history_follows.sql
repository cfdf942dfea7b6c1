-- The history of a declared table needs no declaration of its own.
select etl.register_history('visit', 'dwd.dim_visit', '{id}', 'shop'), etl.run_task('dwd.dim_visit', 1);
update visit set note = 'Ann left early' where id = 1;
select etl.run_task('dwd.dim_visit', 1);
select test.expect($$select * from test.holders('Ann left') where name ~ 'dim'$$, E'name \n dwd.dim_visit');

select etl.erase_person('customer', 'ann@example.com');
select test.expect_none($$select * from test.holders('Ann |ann@')$$);
select test.expect('select sum(tip) as tip from dwd.dim_visit where is_current', E'tip \n 5');
