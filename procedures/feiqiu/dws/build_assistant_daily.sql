create or replace procedure dws.build_assistant_daily(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = '' as $$
declare
  v_site etl.sites := (select s from etl.sites as s where pipeline = 'feiqiu' and site_id = p_site_id);
begin
  delete from dws.dws_assistant_daily_detail where site_id = p_site_id and stat_date >= p_from and stat_date < p_to;

  insert into dws.dws_assistant_daily_detail (
    site_id, stat_date, assistant_id, assistant_level, service_count, voided_count,
    base_seconds, bonus_seconds, room_seconds, effective_seconds, total_seconds, ledger_amount, customer_count, table_count)
  with days as (
    select biz_date, assistant_id, etl.day_start(biz_date + 1, v_site.time_zone, v_site.day_start) as day_end,
      (array_agg(assistant_level order by start_use_time desc, service_id desc) filter (where is_live))[1] as last_service_level,
      count(*) filter (where is_live) as services,
      count(*) filter (where not is_live) as voided,
      coalesce(sum(income_seconds) filter (where is_live and course = 'base'), 0) as base,
      coalesce(sum(income_seconds) filter (where is_live and course = 'bonus'), 0) as bonus,
      coalesce(sum(income_seconds) filter (where is_live and course = 'room'), 0) as room,
      coalesce(sum(income_seconds) filter (where is_live), 0) as total,
      sum(ledger_amount) filter (where is_live) as amount,
      count(distinct member_id) filter (where is_live) as customers,
      count(distinct table_id) filter (where is_live) as tables
    from dws.v_assistant_service
    where site_id = p_site_id and biz_date >= p_from and biz_date < p_to
    group by biz_date, assistant_id
  )
  select p_site_id, d.biz_date, d.assistant_id, coalesce(a.assistant_level, d.last_service_level), d.services, d.voided,
    d.base, d.bonus, d.room, d.base + d.bonus + d.room, d.total, dws.cents(d.amount), d.customers, d.tables
  from days as d
  -- observed_at, not valid_from: a first version reaches back for ever, but says nothing of the level before it was seen.
  left join (select * from dwd.dim_assistant where site_id = p_site_id) as a
    on a.assistant_id = d.assistant_id and a.observed_at < d.day_end and d.day_end <= a.valid_to;
end $$;
comment on procedure dws.build_assistant_daily is 'Adds up each assistant''s services by day and course, at that day''s level.';

select etl.register_task(
  code => 'DWS_ASSISTANT_DAILY', pipeline => 'feiqiu', layer => 'DWS', window_days => 31,
  procedure => 'dws.build_assistant_daily', target => 'dws.dws_assistant_daily_detail',
  depends_on => array['DWD_ASSISTANT_SERVICE_LOG', 'DIM_ASSISTANT', 'dws.cfg_skill_type'],
  reach => '{"DIM_ASSISTANT": "dws.days_of_assistants"}');
