select etl.register_mapping(
  code => 'DWD_TABLE_FEE_LOG', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'table_fee_transactions', target => 'dwd.dwd_table_fee_log',
  kind => 'fact', key_column => 'table_fee_id', dated_by => 'create_time',
  fields => array[
    ['create_time',     'create_time',       'etl.read_time',    'value'],
    ['order_settle_id', 'order_settle_id',   'etl.read_id',      'optional'],
    ['table_id',        'site_table_id',     'etl.read_id',      'optional'],
    ['member_id',       'member_id',         'etl.read_id',      'optional'],
    ['unit_price',      'ledger_unit_price', 'etl.read_decimal', 'optional'],
    ['charged_seconds', 'ledger_count',      'etl.read_bigint',  'optional'],
    ['ledger_amount',   'ledger_amount',     'etl.read_money',   'presence'],
    ['start_use_time',  'start_use_time',    'etl.read_time',    'optional'],
    ['end_use_time',    'ledger_end_time',   'etl.read_time',    'optional']
  ]);
