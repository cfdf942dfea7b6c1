-- No nested loops: for a site that the statistics have not seen, the planner expects one row of everything.
create or replace procedure dws.build_finance_income_structure(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' set enable_nestloop = off as $$
declare
  v_site etl.sites := (select s from etl.sites as s where pipeline = 'feiqiu' and site_id = p_site_id);
begin
  delete from dws.dws_finance_income_structure where site_id = p_site_id and stat_date >= p_from and stat_date < p_to;

  insert into dws.dws_finance_income_structure (site_id, stat_date, structure_type, category, amount, share)
  with table_days as (
    select stat_date, table_id, etl.day_start(stat_date + 1, v_site.time_zone, v_site.day_start) as day_end,
      sum(gross_amount) as gross, sum(table_amount) as tables, sum(goods_amount) as goods,
      sum(assistant_base_amount) as base, sum(assistant_bonus_amount) as bonus, sum(electricity_amount) as electricity
    from dws.dws_order_summary
    where site_id = p_site_id and stat_date >= p_from and stat_date < p_to
    group by stat_date, table_id
  ), parts as (
    select stat_date, 'income_type' as structure_type,
      unnest(array['table', 'goods', 'assistant_base', 'assistant_bonus', 'electricity']) as category,
      unnest(array[sum(tables), sum(goods), sum(base), sum(bonus), sum(electricity)]) as amount
    from table_days
    group by stat_date
    union all
    select d.stat_date, 'area', coalesce(a.category, 'other'), sum(d.gross)
    from table_days as d
    left join dws.v_table_area as a
      on a.site_id = p_site_id and a.table_id = d.table_id and a.valid_from < d.day_end and d.day_end <= a.valid_to
    group by 1, 3
  ), rounded as (
    select stat_date, structure_type, category,
      dws.cents_of_part(amount, sum(amount) over (day order by category collate "C")) as amount,
      dws.ratio(amount, sum(amount) over day) as share
    from parts
    window day as (partition by stat_date, structure_type)
  )
  select p_site_id, stat_date, structure_type, category, amount, share from rounded where amount <> 0;
end $$;
comment on procedure dws.build_finance_income_structure is 'Splits each day''s gross by kind of income, and by the area that the table was in on that day.';

select etl.register_task(
  code => 'DWS_FINANCE_INCOME_STRUCTURE', pipeline => 'feiqiu', layer => 'DWS', window_days => 31,
  procedure => 'dws.build_finance_income_structure', target => 'dws.dws_finance_income_structure',
  depends_on => array['DWS_BUILD_ORDER_SUMMARY', 'DIM_TABLE', 'dws.cfg_area_category'],
  reach => '{"DIM_TABLE": "dws.days_of_tables"}');
