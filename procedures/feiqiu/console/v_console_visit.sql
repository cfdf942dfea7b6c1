create or replace view dws.v_console_visit as
select site_id, member_id, visit_date, order_settle_id, pay_time, area_name, dws.assistant_names(v.assistant_ids, (
    select jsonb_object_agg(a.assistant_id, a.nickname) from dws.v_console_assistant as a
    where a.site_id = v.site_id and a.assistant_id = any (v.assistant_ids))) as assistants,
  gross_amount, discount_total, pay_amount
from dws.dws_member_visit_detail as v;
comment on view dws.v_console_visit is 'One row per sale to a member, with the assistants by name.';
