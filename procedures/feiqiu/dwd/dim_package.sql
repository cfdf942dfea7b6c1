select etl.register_mapping(
  code => 'DIM_PACKAGE', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'group_buy_packages', target => 'dwd.dim_package',
  kind => 'dimension', key_column => 'package_id',
  fields => array[
    ['package_name',     'package_name',  'etl.read_text',    'optional'],
    ['selling_price',    'selling_price', 'etl.read_decimal', 'optional'],
    ['coupon_amount',    'coupon_money',  'etl.read_decimal', 'optional'],
    ['duration_seconds', 'duration',      'etl.read_bigint',  'optional'],
    ['is_enabled',       'is_enabled',    'etl.read_flag',    'optional']
  ]);
