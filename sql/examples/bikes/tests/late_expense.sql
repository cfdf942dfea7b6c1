-- An expense entered late lowers every later balance.
insert into public.expenses (paid_on, amount) values ('2026-03-03', 10);
call etl.run_stale('bikes');

select test.expect('dws.dws_cash_balance', $$
  stat_date  | net_cash | balance
  2026-03-01 | 6.5      | 6.5
  2026-03-03 | -10      | -3.5
  2026-03-07 | 3        | -0.5
$$);
