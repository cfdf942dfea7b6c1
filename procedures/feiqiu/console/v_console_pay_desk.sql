create or replace view dws.v_console_pay_desk as
select s.site_id,
  (select coalesce(max(change_id), 0) from dws.dws_pay_rule_change as c where c.site_id = s.site_id)::text as version,
  (select min(lower(days)) from dws.v_pay_rules as r where r.site_id = s.site_id) as first_day
from etl.sites as s
where s.pipeline = 'feiqiu';
comment on view dws.v_console_pay_desk is
  'One row per hall, for those who manage its pay: the version of its rules, and the day on which the first starts.';

select etl.require_right('manage_pay', 'dws.v_console_pay_desk');
