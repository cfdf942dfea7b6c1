create view public.big_day as select * from public.sale_total where amount > 100;
create function public.visits_on(p_day date) returns bigint language plpgsql as $$
begin
  return (select visits from public.visit_total where day = p_day);
end $$;
create view public.busy_day as select day, public.visits_on(day) from public.big_day;

select test.expect($$select * from etl.table_lineage where table_name like 'public.%'$$, $$
  table_name         | source
  public.sale_total  | public.sale
  public.visit_total | public.visit
  public.big_day     | public.sale_total
  public.busy_day    | public.big_day
  public.busy_day    | public.visit_total
$$);
