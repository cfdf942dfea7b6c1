create or replace view dws.v_recharge_movement as
select site_id, biz_date, recharge_order_id, member_id, settle_type = 5 as is_top_up, is_first,
  case when settle_type = 5 then pay_amount else -abs(pay_amount) end as cash,
  case when settle_type = 5 then point_amount else -abs(point_amount) end as gift
from dwd.dwd_recharge_order
where settle_type in (5, 7);
comment on view dws.v_recharge_movement is 'One row per top-up or reversal. A reversal is negative, whichever sign it arrived with.';
