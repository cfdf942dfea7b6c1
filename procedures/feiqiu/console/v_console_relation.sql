create or replace view dws.v_console_relation as
select site_id, member_id, assistant_id, coalesce(m.nickname, member_id::text) as member,
  coalesce(a.nickname, assistant_id::text) as assistant,
  r.os_label, r.rs_raw, r.rs_display, r.ms_display, r.ml_display, r.meeting_count, r.days_since_meeting
from dws.dws_member_assistant_relation_index as r
left join dws.dws_member_consumption_summary as m using (site_id, member_id)
left join dws.v_console_assistant as a using (site_id, assistant_id);
comment on view dws.v_console_relation is
  'One row per member and assistant with a recent service or ledger share, by name.';
