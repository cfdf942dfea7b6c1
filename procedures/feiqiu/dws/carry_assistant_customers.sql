create or replace procedure dws.carry_assistant_customers(p_site_id bigint, p_before date)
language plpgsql set search_path = '' as $$
declare
  v_must_renew boolean :=
    dws.must_renew_carried(p_site_id, 'DWS_ASSISTANT_CUSTOMER', 'DWS_ASSISTANT_DAILY', p_before);
begin
  if not v_must_renew
    and p_before = (select before_date from dws.dws_assistant_customer_carried where site_id = p_site_id limit 1)
  then
    return;
  end if;

  delete from dws.dws_assistant_customer_carried where site_id = p_site_id;

  insert into dws.dws_assistant_customer_carried (
    site_id, assistant_id, member_id, before_date, first_service_date, last_service_date, service_count, service_seconds, service_amount)
  select site_id, assistant_id, member_id, p_before, min(biz_date), max(biz_date), count(*), sum(income_seconds), sum(ledger_amount)
  from dwd.dwd_assistant_service_log
  where site_id = p_site_id and biz_date < p_before and not is_trash and member_id is not null
  group by site_id, assistant_id, member_id;
end $$;
comment on procedure dws.carry_assistant_customers is 'Adds up the services before a day, unless that day and those services are as they were the last time.';
