-- (table ...) keeps Citus from choosing the columns that it copies between nodes, which it can get wrong.
create or replace view dws.v_console_call as
select site_id, c.call_id, member_id, coalesce(m.nickname, member_id::text) as member, c.called_at, c.called_by, c.note
from (table dws.dws_member_call) as c
left join dws.v_member_profile as m using (site_id, member_id);
comment on view dws.v_console_call is 'One row per call to a member, by name.';

select etl.require_right('recorder', 'dws.v_console_call');
