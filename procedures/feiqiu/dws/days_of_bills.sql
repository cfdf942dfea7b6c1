create or replace function dws.days_of_bills(p_site_id bigint, p_from date, p_to date, p_keys text[])
returns setof date language plpgsql stable set search_path = '' as $$
declare
  -- Planning calls this, so a key that is no id must not raise: it would stop all of the site's work.
  v_bills bigint[] := array(
    select key::bigint from unnest(p_keys) as key
    where key <> '' and ltrim(key, '0123456789') = '' and (length(key), key collate "C") <= (19, '9223372036854775807'));
begin
  if p_keys is null then
    v_bills := array(
      select order_settle_id from dwd.dwd_groupbuy_redemption where site_id = p_site_id and biz_date >= p_from and biz_date < p_to
      union
      select order_settle_id from dwd.dwd_assistant_service_log where site_id = p_site_id and biz_date >= p_from and biz_date < p_to);
  end if;
  return query
  select distinct biz_date from dwd.dwd_settlement_head where site_id = p_site_id and order_settle_id = any (v_bills);
end $$;
comment on function dws.days_of_bills is 'Reach of a redemption or a service: the day of its bill, which need not be its own. The keys are bill ids.';
