-- (table ...) keeps Citus from choosing the columns that it copies between nodes, which it can get wrong.
create or replace view dws.v_assistant_service as
select s.site_id, s.service_id, s.biz_date, s.assistant_id, s.member_id, s.table_id, s.assistant_level,
  s.start_use_time, s.last_use_time, s.income_seconds, s.ledger_amount, not s.is_trash as is_live,
  coalesce(own.course, shared.course, dws.course_of(s.skill_name)) as course
from dwd.dwd_assistant_service_log as s
left join (table dws.cfg_skill_type) as own on own.site_id = s.site_id and own.skill_id = s.skill_id
left join (table dws.cfg_skill_type) as shared on shared.site_id is null and shared.skill_id = s.skill_id;
comment on view dws.v_assistant_service is 'One row per service, with its course: base, bonus, room or other.';
