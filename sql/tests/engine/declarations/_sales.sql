-- A pipeline of sales by day. Its table is partitioned, and its names leave out the schema.
create table sale (site_id text, day date, amount int) partition by range (day);
create table sale_2026 partition of sale for values from ('2026-01-01') to ('2027-01-01');
create table sale_daily (day date primary key, amount int);
create procedure build_sale_daily(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from sale_daily where day >= p_from and day < p_to;
  insert into sale_daily select day, sum(amount) from sale where day >= p_from and day < p_to group by day;
$$;

select etl.register_pipeline('sales');
select etl.watch('sale', 'day');
select etl.register_task('SALE_DAILY', 'sales', 'DWS', 'build_sale_daily', 'sale_daily', '{sale}');
