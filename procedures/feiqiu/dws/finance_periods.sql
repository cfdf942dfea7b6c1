create or replace view dws.v_finance_periods as
select s.site_id, p.* from etl.sites as s cross join dws.finance_by_period(s.site_id) as p where s.pipeline = 'feiqiu';
comment on view dws.v_finance_periods is 'One row per site and report period: its finance totals.';

create materialized view if not exists dws.dws_finance_periods as table dws.v_finance_periods;
create unique index if not exists dws_finance_periods_key on dws.dws_finance_periods (site_id, period);
comment on materialized view dws.dws_finance_periods is 'One row per site and report period: its finance totals as of the last DWS_MAINTENANCE.';

select dws.register_materialized_view('dws.dws_finance_periods', array['DWS_FINANCE_DAILY', 'DWS_BUILD_ORDER_SUMMARY'],
  by_site => true);
