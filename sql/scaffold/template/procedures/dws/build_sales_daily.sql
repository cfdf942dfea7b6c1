-- The step beyond a model: a procedure replaces the rows of one window in any way it likes, and declares what it reads.
-- Where a SELECT will do, write a file under models/ instead. Delete this file and its test if you need no procedure.
create or replace procedure dws.build_myshop_sales_daily(p_site_id bigint, p_from date, p_to date)
language plpgsql as $$
begin
  delete from dws.dws_myshop_sales_daily where stat_date >= p_from and stat_date < p_to;

  insert into dws.dws_myshop_sales_daily (stat_date, order_count, amount)
  select etl.business_day(o.ordered_at, s.time_zone, s.day_start), count(*), sum(o.amount)
  from etl.sites as s
  join public.myshop_orders as o
    on o.ordered_at >= etl.day_start(p_from, s.time_zone, s.day_start)
    and o.ordered_at < etl.day_start(p_to, s.time_zone, s.day_start)
  where s.pipeline = 'myshop' and s.site_id = p_site_id
  group by 1;
end $$;

select etl.register_task(
  code => 'DWS_MYSHOP_SALES_DAILY', pipeline => 'myshop', layer => 'DWS',
  procedure => 'dws.build_myshop_sales_daily', target => 'dws.dws_myshop_sales_daily',
  depends_on => array['public.myshop_orders']);
