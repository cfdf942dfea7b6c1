select etl.register_mapping(
  code => 'DIM_SITE', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'site_profiles', target => 'dwd.dim_site',
  kind => 'dimension', key_column => 'shop_id',
  fields => array[
    ['tenant_id', 'tenant_id', 'etl.read_id',   'optional'],
    ['shop_name', 'shop_name', 'etl.read_text', 'optional']
  ]);
