-- stock is live state: mapped, it would make a version at every sale.
select etl.register_mapping(
  code => 'DIM_STORE_GOODS', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'store_goods_master', target => 'dwd.dim_store_goods',
  kind => 'dimension', key_column => 'store_goods_id',
  fields => array[
    ['product_id',  'tenant_goods_id',   'etl.read_id',      'optional'],
    ['goods_name',  'goods_name',        'etl.read_text',    'optional'],
    ['category_id', 'goods_category_id', 'etl.read_id',      'optional'],
    ['unit',        'unit',              'etl.read_text',    'optional'],
    ['cost_price',  'cost_price',        'etl.read_decimal', 'optional'],
    ['sale_price',  'sale_price',        'etl.read_decimal', 'optional']
  ]);
