select etl.register_mapping(
  code => 'DIM_PRODUCT', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'tenant_goods_master', target => 'dwd.dim_product',
  kind => 'dimension', key_column => 'product_id',
  fields => array[
    ['goods_name',   'goods_name',        'etl.read_text',    'optional'],
    ['category_id',  'goods_category_id', 'etl.read_id',      'optional'],
    ['unit',         'unit',              'etl.read_text',    'optional'],
    ['cost_price',   'cost_price',        'etl.read_decimal', 'optional'],
    ['market_price', 'market_price',      'etl.read_decimal', 'optional']
  ]);
