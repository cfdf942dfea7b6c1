create or replace view dws.v_console_visit as
select site_id, member_id, visit_date, order_settle_id, pay_time, area_name, dws.assistant_names(site_id, assistant_ids) as assistants,
  gross_amount, discount_total, pay_amount
from dws.dws_member_visit_detail;
comment on view dws.v_console_visit is 'One row per sale to a member, with the assistants by name.';
