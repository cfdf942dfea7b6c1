select etl.register_mapping(
  code => 'DWD_GOODS_STOCK_MOVEMENT', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'goods_stock_movements', target => 'dwd.dwd_goods_stock_movement',
  kind => 'fact', key_column => 'stock_movement_id', dated_by => 'create_time',
  fields => array[
    ['create_time',     'createTime',  'etl.read_time',   'value'],
    ['store_goods_id',  'siteGoodsId', 'etl.read_id',     'optional'],
    ['stock_type',      'stockType',   'etl.read_bigint', 'optional'],
    ['start_quantity',  'startNum',    'etl.read_money',  'optional'],
    ['change_quantity', 'changeNum',   'etl.read_money',  'presence'],
    ['end_quantity',    'endNum',      'etl.read_money',  'optional']
  ]);
