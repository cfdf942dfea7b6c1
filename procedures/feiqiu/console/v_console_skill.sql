-- (table ...) keeps Citus from choosing the columns that it copies between nodes, which it can get wrong.
create or replace view dws.v_console_skill as
select site_id, skill_id, s.skill_name, s.service_count,
  coalesce(own.course, shared.course, dws.course_of(s.skill_name)) as course, own.course is not null as is_chosen
from (
  select site_id, skill_id, skill_name, count(*) as service_count
  from dwd.dwd_assistant_service_log where not is_trash group by site_id, skill_id, skill_name) as s
left join (table dws.cfg_skill_type) as own using (site_id, skill_id)
left join (select skill_id, course from dws.cfg_skill_type where site_id is null) as shared using (skill_id);
comment on view dws.v_console_skill is 'One row per skill of a hall''s services, with the course as which it is paid.';

select etl.require_right('pay', 'dws.v_console_skill');
