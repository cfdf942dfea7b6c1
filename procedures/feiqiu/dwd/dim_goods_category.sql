select etl.register_mapping(
  code => 'DIM_GOODS_CATEGORY', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'stock_goods_category_tree', target => 'dwd.dim_goods_category',
  kind => 'dimension', key_column => 'category_id',
  fields => array[
    ['category_name',      'category_name', 'etl.read_text', 'optional'],
    ['parent_category_id', 'pid',           'etl.read_id',   'optional']
  ]);
