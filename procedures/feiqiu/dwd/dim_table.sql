-- order_id, the table's running order, is live state: mapped, it would make a version at every fetch.
select etl.register_mapping(
  code => 'DIM_TABLE', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'site_tables_master', target => 'dwd.dim_table',
  kind => 'dimension', key_column => 'table_id',
  fields => array[
    ['table_name',  'table_name',         'etl.read_text',    'optional'],
    ['area_id',     'site_table_area_id', 'etl.read_id',      'optional'],
    ['area_name',   'areaName',           'etl.read_text',    'presence'],
    ['table_price', 'table_price',        'etl.read_decimal', 'optional']
  ]);
