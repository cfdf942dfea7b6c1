create or replace view dws.v_console_ledger_change as
select * from dws.v_ledger_changes;
comment on view dws.v_console_ledger_change is 'One row per import into the ledger, or line deleted from it.';

select etl.require_right('recorder', 'dws.v_console_ledger_change');
