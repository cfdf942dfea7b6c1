-- Orders add up by day, and one at midnight belongs to the day that starts then.
select test.given('public.myshop_orders', $$
  ordered_at          | amount
  2026-03-01 09:00:00 | 10.50
  2026-03-01 23:59:59 | 20
  2026-03-02 00:00:00 | 5
$$);

select test.run('DWS_MYSHOP_SALES_DAILY', '2026-03-01', '2026-03-03');

select test.expect('dws.dws_myshop_sales_daily', $$
  stat_date  | order_count | amount
  2026-03-01 | 2           | 30.50
  2026-03-02 | 1           | 5
$$);
