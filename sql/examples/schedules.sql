-- Schedules with a cadence for each kind of work, in place of the default, which does everything every 30 minutes.
-- Times are each site's own. A task with nothing stale costs nothing, so the default suits most halls.
select etl.unschedule('feiqiu');

-- Every half hour while the hall is busy, and every three hours while it is idle.
select etl.schedule('fetch_busy', '*/30 16-23,0-3 * * *', pipeline => 'feiqiu', flow => 'api_ods_dwd', needs_token => true);
select etl.schedule('fetch_idle', '0 4-15/3 * * *', pipeline => 'feiqiu', flow => 'api_ods_dwd', needs_token => true);

select etl.schedule('hourly_reports', '10 * * * *', tasks => array[
  'DWS_BUILD_ORDER_SUMMARY', 'DWS_ASSISTANT_DAILY',
  'DWS_FINANCE_DAILY', 'DWS_FINANCE_RECHARGE', 'DWS_FINANCE_INCOME_STRUCTURE', 'DWS_FINANCE_DISCOUNT_DETAIL']);

select etl.schedule('indices', '20 */3 * * *', tasks => array[
  'DWS_BUILD_ORDER_SUMMARY', 'DWS_MEMBER_VISIT', 'DWS_MEMBER_CONSUMPTION', 'DWS_ASSISTANT_DAILY',
  'DWS_WINBACK_INDEX', 'DWS_NEWCONV_INDEX', 'DWS_RELATION_INDEX', 'DWS_MEMBER_DUE']);

-- All that is left, once the business day has ended: members, months, pay so far, checks and maintenance.
select etl.schedule('daily', '30 8 * * *', pipeline => 'feiqiu', flow => 'api_full', needs_token => true);

-- Before payroll, compare the past 35 days with the API and every layer with the one below it.
select etl.schedule('before_payroll', '0 9 1 * *', pipeline => 'feiqiu',
  processing_mode => 'increment_verify', params => '{"lookback_hours": 840}', needs_token => true);

-- Another application calls etl.signal('till_closed', site_id) when it has closed the day.
select etl.schedule('after_closing', signal => 'till_closed', pipeline => 'feiqiu');
