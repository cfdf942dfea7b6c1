select etl.register_mapping(
  code => 'DWD_TABLE_FEE_ADJUST', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'table_fee_discount_records', target => 'dwd.dwd_table_fee_adjust',
  kind => 'fact', key_column => 'adjust_id', dated_by => 'create_time',
  fields => array[
    ['create_time',     'create_time',     'etl.read_time',   'value'],
    ['order_settle_id', 'order_settle_id', 'etl.read_id',     'optional'],
    ['table_id',        'site_table_id',   'etl.read_id',     'optional'],
    ['adjust_type',     'adjust_type',     'etl.read_bigint', 'optional'],
    ['ledger_amount',   'ledger_amount',   'etl.read_money',  'presence']
  ]);
