select etl.register_mapping(
  code => 'DWD_GROUPBUY_REDEMPTION', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'group_buy_redemption_records', target => 'dwd.dwd_groupbuy_redemption',
  kind => 'fact', key_column => 'redemption_id', dated_by => 'create_time', link => 'order_settle_id',
  fields => array[
    ['create_time',       'create_time',       'etl.read_time',  'value'],
    ['order_settle_id',   'order_settle_id',   'etl.read_id',    'presence'],
    ['coupon_code',       'coupon_code',       'etl.read_text',  'optional'],
    ['ledger_unit_price', 'ledger_unit_price', 'etl.read_money', 'presence'],
    ['ledger_amount',     'ledger_amount',     'etl.read_money', 'optional']
  ]);
