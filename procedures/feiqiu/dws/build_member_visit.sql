-- No nested loops: for a site that the statistics have not seen, the planner expects one row of everything.
create or replace procedure dws.build_member_visit(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' set enable_nestloop = off as $$
declare
  v_site etl.sites := (select s from etl.sites as s where pipeline = 'feiqiu' and site_id = p_site_id);
begin
  delete from dws.dws_member_visit_detail where site_id = p_site_id and visit_date >= p_from and visit_date < p_to;

  insert into dws.dws_member_visit_detail (
    site_id, visit_date, order_settle_id, member_id, pay_time, is_visit,
    gross_amount, table_amount, goods_amount, assistant_amount, discount_total, pay_amount, table_id, area_name, area_category, assistant_ids)
  select s.site_id, s.stat_date, s.order_settle_id, s.member_id, s.pay_time, s.settle_type = 1 or s.assistant_bonus_amount > 0,
    s.gross_amount, s.table_amount, s.goods_amount, s.assistant_base_amount + s.assistant_bonus_amount, s.discount_total, s.pay_amount,
    s.table_id, a.area_name, coalesce(a.category, 'other'),
    array(
      select distinct l.assistant_id from dwd.dwd_assistant_service_log as l
      where l.site_id = s.site_id and l.order_settle_id = s.order_settle_id and not l.is_trash order by 1)
  from dws.dws_order_summary as s
  cross join lateral (select etl.day_start(s.stat_date + 1, v_site.time_zone, v_site.day_start)) as d (day_end)
  left join dws.v_table_area as a
    on a.site_id = s.site_id and a.table_id = s.table_id and a.valid_from < d.day_end and d.day_end <= a.valid_to
  where s.site_id = p_site_id and s.stat_date >= p_from and s.stat_date < p_to and s.member_id is not null;
end $$;
comment on procedure dws.build_member_visit is 'Lists the members'' sales of the given days, with the area and the assistants.';

select etl.register_task(
  code => 'DWS_MEMBER_VISIT', pipeline => 'feiqiu', layer => 'DWS', window_days => 31,
  procedure => 'dws.build_member_visit', target => 'dws.dws_member_visit_detail',
  depends_on => array['DWS_BUILD_ORDER_SUMMARY', 'DWD_ASSISTANT_SERVICE_LOG', 'DIM_TABLE', 'dws.cfg_area_category'],
  reach => '{"DWD_ASSISTANT_SERVICE_LOG": "dws.days_of_bills", "DIM_TABLE": "dws.days_of_tables"}');
