-- A pipeline that sums sales by day in UTC, and a procedure that totals any table or view with an amount.
create table sale (sold_at timestamptz, amount int, shop int default 1);
create table sale_daily (day date primary key, amount int);
create table total (amount int);
create procedure build_sale_daily(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from sale_daily where day >= p_from and day < p_to;
  insert into sale_daily select sold_at::date, sum(amount) from sale where sold_at >= p_from and sold_at < p_to group by 1;
$$;
create procedure build_total(p_site_id bigint) language plpgsql as $$
begin
  delete from total;
  insert into total select sum(amount) from totalled;
end $$;

select etl.register_pipeline('sales');
select etl.watch('sale', 'sold_at');
select etl.register_task('SALE_DAILY', 'sales', 'DWS', 'build_sale_daily', 'sale_daily', '{sale}');
insert into sale values ('2026-03-01 10:00Z', 1), ('2026-03-05 10:00Z', 2);
