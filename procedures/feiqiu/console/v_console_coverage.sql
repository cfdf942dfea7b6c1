create or replace view dws.v_console_coverage as
select s.site_id, subject.name as subject, c.complete_days, c.data_through, c.is_updating
from etl.sites as s
cross join (values
  ('takings', 'DWS_FINANCE_DAILY',
    '{ODS_SETTLEMENT_RECORDS,ODS_RECHARGE_SETTLE,ODS_REFUND,ODS_GROUP_BUY_REDEMPTION}'::text[]),
  ('services', 'DWS_ASSISTANT_DAILY', '{ODS_ASSISTANT_LEDGER}')
) as subject (name, task_code, fetches)
cross join dws.console_coverage(s.site_id, subject.fetches, subject.task_code) as c
where s.pipeline = 'feiqiu';
comment on view dws.v_console_coverage is
  'One row per hall and subject, takings or services: the days whose figures are complete, and how far the data '
  'reaches.';
