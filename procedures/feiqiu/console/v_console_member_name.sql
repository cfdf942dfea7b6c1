-- The engine's table, with a limit around this view, keeps Citus from sending an action's call to a worker.
create or replace view dws.v_console_member_name as
select site_id, member_id, nickname
from dws.dws_member_consumption_summary
join (select site_id from etl.sites where pipeline = 'feiqiu') as sites using (site_id);
comment on view dws.v_console_member_name is 'One row per member of a site on whom the console can act.';
