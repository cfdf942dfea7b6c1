create or replace view dws.v_console_coverage as
-- etl.stale is read once for all halls.
with stale as materialized (
  select task_code, array_agg(distinct site_id) as site_ids from etl.stale where pipeline = 'feiqiu' group by task_code
), with_work_ahead as materialized (
  select ahead.task_code, unnest(site_ids) as site_id
  from stale, lateral (select stale.task_code union select etl.downstream(stale.task_code)) as ahead (task_code)
  where ahead.task_code in ('DWS_FINANCE_DAILY', 'DWS_ASSISTANT_DAILY')
)
select s.site_id, subject.name as subject, c.complete_days, c.data_through, w.is_updating
from etl.sites as s
cross join (values
  ('takings', 'DWS_FINANCE_DAILY',
    '{ODS_SETTLEMENT_RECORDS,ODS_RECHARGE_SETTLE,ODS_REFUND,ODS_GROUP_BUY_REDEMPTION}'::text[]),
  ('services', 'DWS_ASSISTANT_DAILY', '{ODS_ASSISTANT_LEDGER}')
) as subject (name, task_code, fetches)
cross join lateral (select (subject.task_code, s.site_id) in (table with_work_ahead)) as w (is_updating)
cross join dws.console_coverage(s.site_id, subject.fetches, subject.task_code, w.is_updating) as c
where s.pipeline = 'feiqiu';
comment on view dws.v_console_coverage is
  'One row per hall and subject, takings or services: the days whose figures are complete, and how far the data '
  'reaches.';
