select etl.register_mapping(
  code => 'DIM_MEMBER_CARD_ACCOUNT', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'member_stored_value_cards', target => 'dwd.dim_member_card_account',
  kind => 'dimension', key_column => 'card_id',
  fields => array[
    ['member_id',      'tenant_member_id',      'etl.read_id',     'presence'],
    ['card_type_id',   'card_type_id',          'etl.read_id',     'optional'],
    ['card_type_name', 'member_card_type_name', 'etl.read_text',   'presence'],
    ['balance',        'balance',               'etl.read_money',  'presence'],
    ['status',         'status',                'etl.read_bigint', 'optional']
  ]);
