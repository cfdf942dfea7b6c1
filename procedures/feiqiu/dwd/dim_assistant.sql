select etl.register_mapping(
  code => 'DIM_ASSISTANT', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'assistant_accounts_master', target => 'dwd.dim_assistant',
  kind => 'dimension', key_column => 'assistant_id',
  fields => array[
    ['assistant_no',    'assistant_no', 'etl.read_text',   'optional'],
    ['nickname',        'nickname',     'etl.read_text',   'optional'],
    ['real_name',       'real_name',    'etl.read_text',   'optional'],
    ['mobile',          'mobile',       'etl.read_text',   'optional'],
    ['assistant_level', 'level',        'etl.read_bigint', 'presence'],
    ['team_id',         'team_id',      'etl.read_id',     'optional'],
    ['entry_time',      'entry_time',   'etl.read_time',   'optional'],
    ['resign_time',     'resign_time',  'etl.read_time',   'optional'],
    ['leave_status',    'leave_status', 'etl.read_bigint', 'optional']
  ]);
