select etl.register_mapping(
  code => 'DWD_ASSISTANT_SERVICE_LOG', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'assistant_service_records', target => 'dwd.dwd_assistant_service_log',
  kind => 'fact', key_column => 'service_id', dated_by => 'start_use_time', link => 'order_settle_id',
  fields => array[
    ['start_use_time',  'start_use_time',    'etl.read_time',   'value'],
    ['last_use_time',   'last_use_time',     'etl.read_time',   'presence'],
    ['create_time',     'create_time',       'etl.read_time',   'optional'],
    ['order_settle_id', 'order_settle_id',   'etl.read_id',     'optional'],
    ['assistant_id',    'site_assistant_id', 'etl.read_id',     'value'],
    ['member_id',       'tenant_member_id',  'etl.read_id',     'presence'],
    ['table_id',        'site_table_id',     'etl.read_id',     'presence'],
    ['assistant_level', 'assistant_level',   'etl.read_bigint', 'optional'],
    ['skill_id',        'skill_id',          'etl.read_id',     'optional'],
    ['skill_name',      'skillName',         'etl.read_text',   'presence'],
    ['income_seconds',  'income_seconds',    'etl.read_count',  'presence'],
    ['ledger_amount',   'ledger_amount',     'etl.read_money',  'presence'],
    ['is_trash',        'is_trash',          'etl.read_flag',   'presence']
  ]);
