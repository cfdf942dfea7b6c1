create or replace view dws.v_console_service as
select site_id, s.biz_date as stat_date, assistant_id, coalesce(a.nickname, assistant_id::text) as assistant,
  s.member_id, s.course, s.is_live,
  case when s.is_live and s.course <> 'other' then s.income_seconds else 0 end as effective_seconds,
  case when s.is_live then s.ledger_amount else 0 end as ledger_amount
from dws.v_assistant_service as s
left join dws.v_console_assistant as a using (site_id, assistant_id);
comment on view dws.v_console_service is
  'One row per service, by the assistant''s name, with what it adds to the ranking of any period.';
