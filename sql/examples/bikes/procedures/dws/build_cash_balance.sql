create or replace procedure dws.build_cash_balance(p_site_id bigint, p_from date, p_to date)
language plpgsql as $$
declare
  v_opening numeric := (select balance from dws.dws_cash_balance where stat_date < p_from order by stat_date desc limit 1);
begin
  delete from dws.dws_cash_balance where stat_date >= p_from and stat_date < p_to;

  insert into dws.dws_cash_balance (stat_date, net_cash, balance)
  with movement (stat_date, amount) as (
    select biz_date, fare from dwd.dwd_trip where biz_date >= p_from and biz_date < p_to
    union all
    select paid_on, -amount from public.expenses where paid_on >= p_from and paid_on < p_to
  )
  select stat_date, sum(amount), coalesce(v_opening, 0) + sum(sum(amount)) over (order by stat_date)
  from movement
  group by stat_date;
end $$;

-- Sequential windows run in order, and a changed day redoes all that come after it.
select etl.register_task(
  code => 'DWS_CASH_BALANCE', pipeline => 'bikes', layer => 'DWS', sequential => true,
  procedure => 'dws.build_cash_balance', target => 'dws.dws_cash_balance', depends_on => array['DWD_TRIP', 'public.expenses']);
