select etl.register_mapping(
  code => 'DWD_STORE_GOODS_SALE', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'store_goods_sales_records', target => 'dwd.dwd_store_goods_sale',
  kind => 'fact', key_column => 'goods_sale_id', dated_by => 'create_time',
  fields => array[
    ['create_time',     'create_time',      'etl.read_time',    'value'],
    ['order_settle_id', 'order_settle_id',  'etl.read_id',      'optional'],
    ['store_goods_id',  'site_goods_id',    'etl.read_id',      'optional'],
    ['product_id',      'tenant_goods_id',  'etl.read_id',      'optional'],
    ['quantity',        'ledger_count',     'etl.read_decimal', 'optional'],
    ['ledger_amount',   'ledger_amount',    'etl.read_money',   'presence'],
    ['real_amount',     'real_goods_money', 'etl.read_money',   'optional'],
    ['cost_amount',     'cost_money',       'etl.read_money',   'optional']
  ]);
