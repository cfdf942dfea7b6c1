create or replace view dws.v_console_draft as
select d.site_id, d.draft_id, d.drafted_by, d.file_name, d.first_day, d.last_day,
  (select concat_ws(' ', d.first_day, d.last_day, count(*), count(c.undone_at))
    from dws.dws_ledger_change as c where c.site_id = d.site_id) as version
from dws.dws_ledger_draft as d;
comment on view dws.v_console_draft is
  'One row per uploaded ledger that waits to be confirmed. Its version changes with its period and with the ledger.';

select etl.require_right('recorder', 'dws.v_console_draft');
