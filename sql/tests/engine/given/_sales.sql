-- A model and a procedure that read whatever the test names "takings".
create table sale (day date, shop int, amount int);
insert into sale values ('2026-01-01', 1, 1000);
create table copied (day date primary key, amount int);
create procedure copy_takings(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
begin
  delete from copied where day >= p_from and day < p_to;
  insert into copied select day, amount from takings where day >= p_from and day < p_to;
end $$;
select etl.register_pipeline('sales');

create procedure expect_given_takings() language plpgsql as $test$
begin
  create view doubled as select day, amount * 2 as amount from takings;
  perform etl.register_model('mart.total', 'select sum(amount) as amount from doubled', 'sales');

  perform test.given('takings', e'day | amount\n2026-03-01 | 5');
  perform test.run('mart.total');
  perform test.expect('mart.total', e'amount\n10');
  call etl.run_stale('sales');

  perform test.given('takings', e'day | amount\n2026-03-09 | 7');
  call etl.run_stale('sales');
  perform test.expect('mart.total', e'amount\n24');
  perform test.expect('copied', e'day | amount\n2026-03-01 | 5\n2026-03-09 | 7');
  perform test.expect('sale', e'amount\n1000');
end $test$;
