select etl.register_check(
  name => 'behavior_rows_reconcile', task => 'DWD_USER_BEHAVIOR_DI', kind => 'custom_sql',
  description => 'The rows accepted from files, those in ODS and those in DWD differ in number',
  query => 'select dt, file_rows, ods_rows, dwd_rows from dwd.reconcile_behavior(p_from, p_to) where file_rows <> ods_rows or ods_rows <> dwd_rows');

select etl.register_check(
  name => 'behavior_few_duplicates', task => 'DWD_USER_BEHAVIOR_DI', kind => 'custom_sql', blocking => false,
  description => 'Over 5% of a day''s rows, and over 100, are duplicates: two files may overlap',
  query => $$
    select dt, sum(cardinality(duplicates)) as duplicates, sum(event_count) as events
    from dwd.dwd_behavior_trail where dt >= p_from and dt < p_to
    group by dt having sum(cardinality(duplicates)) > greatest(100, sum(event_count) / 19.0)$$);

select etl.register_check(
  name => 'behavior_' || grain || '_totals', task => 'DWS_' || upper(grain) || '_DAILY', kind => 'custom_sql', blocking => false,
  description => format('The counts by %s do not add up to the events in DWD', grain),
  query => format($$
    select dt, d.events as in_dwd, s.events as in_summary
    from (select dt, sum(event_count) as events from dwd.dwd_behavior_trail where dt >= p_from and dt < p_to group by dt) as d
    full join (select dt, sum((pv_count + cart_count + fav_count + buy_count)::bigint * %s) as events from %s
               where dt >= p_from and dt < p_to group by dt) as s using (dt)
    where d.events is distinct from s.events$$, weight, summary))
from (values ('user', '1', 'dws.dws_user_daily'), ('item', 'cardinality(item_ids)', 'dws.dws_item_tally')) as c (grain, weight, summary);
