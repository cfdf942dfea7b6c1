select etl.register_mapping(
  code => 'DIM_MEMBER', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'member_profiles', target => 'dwd.dim_member',
  kind => 'dimension', key_column => 'member_id',
  fields => array[
    ['nickname',         'nickname',               'etl.read_text',   'optional'],
    ['mobile',           'mobile',                 'etl.read_text',   'optional'],
    ['grade_name',       'member_card_grade_name', 'etl.read_text',   'optional'],
    ['register_site_id', 'register_site_id',       'etl.read_id',     'optional'],
    ['status',           'status',                 'etl.read_bigint', 'optional'],
    ['create_time',      'create_time',            'etl.read_time',   'optional']
  ]);
