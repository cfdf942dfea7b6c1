select etl.register_mapping(
  code => 'DWD_PAYMENT', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'payment_transactions', target => 'dwd.dwd_payment',
  kind => 'fact', key_column => 'payment_id', dated_by => 'pay_time',
  fields => array[
    ['pay_time',       'pay_time',       'etl.read_time',   'value'],
    ['relate_type',    'relate_type',    'etl.read_bigint', 'optional'],
    ['relate_id',      'relate_id',      'etl.read_id',     'optional'],
    ['pay_amount',     'pay_amount',     'etl.read_money',  'presence'],
    ['payment_method', 'payment_method', 'etl.read_bigint', 'optional']
  ]);
