select etl.register_pipeline('behavior', 'Asia/Shanghai', '00:00');
select etl.watch('dwd.cfg_behavior_session');

select etl.register_task(
  code => 'ODS_USER_BEHAVIOR_DI', pipeline => 'behavior', layer => 'ODS', kind => 'import', worker => 'clickstream',
  target => 'ods.ods_user_behavior_di', other_targets => '{ods.ods_behavior_file,ods.ods_behavior_file_day}', time_limit => '12 hours',
  description => 'Lands the files given to strata import behavior.');
