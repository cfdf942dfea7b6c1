create or replace view dws.v_call_list with (security_barrier) as
with due as not materialized (
  select site_id, member_id, stat_date, 'WBI' as index_type, raw_score, display_score, days_since_visit, recent_amount, cash_balance,
    stat_date - days_since_visit as last_here,
    coalesce('Away for ' || days_since_visit || ' days', 'Topped up but never came') || coalesce('; usually comes every ' || round(usual_gap_days), '') as reason,
    coalesce('已 ' || days_since_visit || ' 天未到店', '充值后从未到店') || coalesce('，通常 ' || round(usual_gap_days) || ' 天来一次', '') as reason_zh
  from dws.dws_member_winback_index where is_due
  union all
  select site_id, member_id, stat_date, 'NCI', raw_score, display_score, days_since_visit, recent_amount, cash_balance,
    stat_date - coalesce(days_since_visit, days_since_recharge),
    coalesce('New member, not back for ' || days_since_visit || ' days', 'Topped up ' || days_since_recharge || ' days ago and has not come yet'),
    coalesce('新客已 ' || days_since_visit || ' 天未再到店', days_since_recharge || ' 天前充值，尚未到店')
  from dws.dws_member_newconv_index where is_due
), reached as ( -- came to any hall of the chain since the visit that was scored, bought anything yesterday, or was called this week
  select due.site_id, due.member_id
  from due
  join dws.v_site_chain as chain using (site_id)
  join dws.dws_member_visit_detail as v on v.site_id = any (chain.site_ids) and v.member_id = due.member_id
  where v.pay_time <= now()
    and v.visit_date > coalesce(due.last_here, '-infinity') and (v.is_visit or v.visit_date >= due.stat_date - 1)
  union
  select chain.site_id, c.member_id
  from dws.v_site_chain as chain
  join dws.dws_member_call as c on c.site_id = any (chain.site_ids) and c.called_at > now() - interval '168 hours'
)
select due.site_id, row_number() over (partition by due.site_id order by due.raw_score desc, due.member_id) as call_rank,
  due.member_id, member.nickname, member.mobile_masked, due.index_type, due.raw_score, due.display_score,
  due.reason || format('. Spent ¥%s lately; ¥%s left on the card.', round(due.recent_amount), round(due.cash_balance)) as reason,
  due.reason_zh || format('。近期消费 ¥%s，储值余额 ¥%s。', round(due.recent_amount), round(due.cash_balance)) as reason_zh,
  caller.assistant_id, caller.nickname as assistant_nickname,
  due.stat_date, due.days_since_visit, due.recent_amount, due.cash_balance
from due
left join reached using (site_id, member_id)
left join lateral (
  select nickname, mobile_masked, is_deleted from dws.v_member_profile as p where p.site_id = due.site_id and p.member_id = due.member_id limit 1
) as member on true
left join lateral (
  select a.assistant_id, etl.mask_phones(a.nickname) as nickname
  from (
    select assistant_id, rs_raw, ml_raw, 0 as service_count from dws.dws_member_assistant_relation_index as r
    where r.site_id = due.site_id and r.member_id = due.member_id
    union all
    select assistant_id, 0, 0, service_count from dws.dws_assistant_customer_stats as s
    where s.site_id = due.site_id and s.member_id = due.member_id
  ) as tie
  join dwd.dim_assistant as a on a.site_id = due.site_id and a.assistant_id = tie.assistant_id
  where a.is_current and coalesce(a.leave_status, 0) = 0 and coalesce(a.resign_time > now(), true)
  order by tie.rs_raw desc, tie.ml_raw desc, tie.service_count desc, a.assistant_id limit 1
) as caller on true
where due.site_id <@ (select etl.readable_sites()) and member.is_deleted is not true and reached.member_id is null
order by due.site_id, call_rank;
comment on view dws.v_call_list is 'One row per member who is overdue or newly due for a call, best first, with the reason and the assistant who should call.';
