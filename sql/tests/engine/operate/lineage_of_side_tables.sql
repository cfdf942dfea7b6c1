-- A task reads by dynamic SQL for the table that it declares, and keeps a log on the side.
create table public.run_log (at timestamptz);
create or replace procedure public.build_totals(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
begin
  delete from public.sale_total;
  execute 'insert into public.sale_total select day, sum(amount) from public.sa' || 'le group by day';
  insert into public.run_log values (now());
end $$;
insert into meta.etl_lineage (task_code, table_name, access, run_id) values
  ('TOTALS', 'public.sale', 'read', 1),
  ('TOTALS', 'public.sale_total', 'write', 1),
  ('TOTALS', 'public.run_log', 'write', 1);

select test.expect($$select * from etl.table_lineage where table_name in ('public.sale_total', 'public.run_log')$$, $$
  table_name        | source
  public.sale_total | public.sale
$$);
select test.expect($$select count(*) from etl.console_lineage where table_name = 'public.run_log'$$, $$
  count
  0
$$);
