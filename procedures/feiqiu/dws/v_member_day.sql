create or replace view dws.v_member_day as
select site_id, member_id, visit_date as day, bool_or(is_visit) as is_visit, sum(gross_amount) as gross_amount
from dws.dws_member_visit_detail
group by site_id, member_id, visit_date;
comment on view dws.v_member_day is 'One row per member and business day with a sale; is_visit makes it a visit day.';
