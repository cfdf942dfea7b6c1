-- The engine's table, with a limit around this view, keeps Citus from sending an action's call to a worker.
create or replace view dws.v_console_member_name as
select site_id, member_id, p.nickname
from (
  select site_id, member_id from dwd.dim_member
  union
  select site_id, member_id from dws.dws_member_consumption_summary) as members
join (select site_id from etl.sites where pipeline = 'feiqiu') as sites using (site_id)
left join dws.v_member_profile as p using (site_id, member_id);
comment on view dws.v_console_member_name is 'One row per member of a site on whom the console can act.';
