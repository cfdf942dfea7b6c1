select etl.register_mapping(
  code => 'DWD_PLATFORM_COUPON_REDEMPTION', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'platform_coupon_redemption_records', target => 'dwd.dwd_platform_coupon_redemption',
  kind => 'fact', key_column => 'coupon_redemption_id', dated_by => 'consume_time',
  fields => array[
    ['consume_time',   'consume_time',   'etl.read_time',   'value'],
    ['coupon_code',    'coupon_code',    'etl.read_text',   'optional'],
    ['coupon_channel', 'coupon_channel', 'etl.read_bigint', 'optional'],
    ['sale_price',     'sale_price',     'etl.read_money',  'presence'],
    ['coupon_amount',  'coupon_money',   'etl.read_money',  'optional'],
    ['use_status',     'use_status',     'etl.read_bigint', 'optional']
  ]);
