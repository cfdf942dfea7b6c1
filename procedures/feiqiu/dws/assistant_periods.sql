create or replace view dws.v_assistant_periods as
select s.site_id, p.* from etl.sites as s cross join dws.assistants_by_period(s.site_id) as p where s.pipeline = 'feiqiu';
comment on view dws.v_assistant_periods is 'One row per site, report period and assistant with a service in it.';

create materialized view if not exists dws.dws_assistant_periods as table dws.v_assistant_periods;
create unique index if not exists dws_assistant_periods_key on dws.dws_assistant_periods (site_id, period, assistant_id);
comment on materialized view dws.dws_assistant_periods is 'One row per site, report period and assistant, as of the last DWS_MAINTENANCE.';

select dws.register_materialized_view('dws.dws_assistant_periods',
  array['DWS_ASSISTANT_DAILY', 'DWS_ASSISTANT_MONTHLY', 'DWS_BUILD_ORDER_SUMMARY'], by_site => true);
