-- (table ...) keeps Citus from choosing the columns that it copies between nodes, which it can get wrong.
create or replace view dws.v_salary_lines with (security_barrier) as
select d.site_id, dws.month_of(d.stat_date) as salary_month, d.assistant_id, d.stat_date, d.assistant_level,
  d.base_seconds + d.room_seconds as base_and_room_seconds, p.base_price, d.bonus_seconds, p.bonus_price
from dws.dws_assistant_daily_detail as d
left join (table dws.cfg_assistant_level_price) as p
  on p.site_id = d.site_id and p.assistant_level = d.assistant_level and daterange(p.effective_from, p.effective_to, '[]') @> d.stat_date
where d.service_count > 0 and d.site_id <@ (select etl.readable_sites());
comment on view dws.v_salary_lines is 'One row per assistant and work day: the seconds to be paid and that day''s hourly prices, NULL where none is set.';
