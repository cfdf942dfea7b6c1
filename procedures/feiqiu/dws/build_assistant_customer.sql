create or replace procedure dws.build_assistant_customer(p_site_id bigint)
language plpgsql set search_path = '' as $$
declare
  v_as_of date := dws.as_of_day(p_site_id);
  v_boundary date := dws.carry_boundary(v_as_of);
begin
  call dws.carry_assistant_customers(p_site_id, v_boundary);
  delete from dws.dws_assistant_customer_stats where site_id = p_site_id;

  insert into dws.dws_assistant_customer_stats (
    site_id, assistant_id, member_id, stat_date, first_service_date, last_service_date, service_count, service_seconds, service_amount,
    service_count_7d, service_count_10d, service_count_15d, service_count_30d, service_count_60d, service_count_90d,
    service_seconds_7d, service_seconds_10d, service_seconds_15d, service_seconds_30d, service_seconds_60d, service_seconds_90d,
    service_amount_7d, service_amount_10d, service_amount_15d, service_amount_30d, service_amount_60d, service_amount_90d)
  with history as (
    select assistant_id, member_id, v_as_of - biz_date as age, biz_date as first_date, biz_date as last_date,
      1 as services, income_seconds as seconds, ledger_amount as amount
    from dwd.dwd_assistant_service_log
    where site_id = p_site_id and biz_date between v_boundary and v_as_of and not is_trash and member_id is not null
    union all
    select assistant_id, member_id, null, first_service_date, last_service_date, service_count, service_seconds, service_amount
    from dws.dws_assistant_customer_carried
    where site_id = p_site_id
  )
  select p_site_id, assistant_id, member_id, v_as_of, min(first_date), max(last_date), sum(services), sum(seconds), dws.cents(sum(amount)),
    count(*) filter (where age < 7), count(*) filter (where age < 10), count(*) filter (where age < 15),
    count(*) filter (where age < 30), count(*) filter (where age < 60), count(*) filter (where age < 90),
    coalesce(sum(seconds) filter (where age < 7), 0), coalesce(sum(seconds) filter (where age < 10), 0),
    coalesce(sum(seconds) filter (where age < 15), 0), coalesce(sum(seconds) filter (where age < 30), 0),
    coalesce(sum(seconds) filter (where age < 60), 0), coalesce(sum(seconds) filter (where age < 90), 0),
    dws.cents(sum(amount) filter (where age < 7)), dws.cents(sum(amount) filter (where age < 10)),
    dws.cents(sum(amount) filter (where age < 15)), dws.cents(sum(amount) filter (where age < 30)),
    dws.cents(sum(amount) filter (where age < 60)), dws.cents(sum(amount) filter (where age < 90))
  from history
  group by member_id, assistant_id;
end $$;
comment on procedure dws.build_assistant_customer is 'Adds up each assistant''s services to each member, in all and over the last 7 to 90 days.';

select etl.register_task(
  code => 'DWS_ASSISTANT_CUSTOMER', pipeline => 'feiqiu', layer => 'DWS', grain => 'snapshot',
  procedure => 'dws.build_assistant_customer', target => 'dws.dws_assistant_customer_stats',
  other_targets => array['dws.dws_assistant_customer_carried'],
  depends_on => array['DWS_ASSISTANT_DAILY', 'DWD_ASSISTANT_SERVICE_LOG', 'DWS_BUILD_ORDER_SUMMARY']);
