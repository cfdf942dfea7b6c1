-- One task fills two tables, each from a source of its own.
select etl.register_pipeline('shop');
create table public.sale (day date, amount integer);
create table public.visit (day date);
select etl.watch('public.sale', 'day'), etl.watch('public.visit', 'day');
create table public.sale_total (day date primary key, amount bigint);
create table public.visit_total (day date primary key, visits bigint);
create procedure public.build_totals(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
begin
  delete from public.sale_total where day >= p_from and day < p_to;
  insert into public.sale_total select day, sum(amount) from public.sale where day >= p_from and day < p_to group by day;
  delete from public.visit_total where day >= p_from and day < p_to;
  insert into public.visit_total select day, count(*) from public.visit where day >= p_from and day < p_to group by day;
end $$;
select etl.register_task('TOTALS', 'shop', 'DWS', 'public.build_totals', target => 'public.sale_total',
  other_targets => '{public.visit_total}', depends_on => '{public.sale,public.visit}');
