select etl.register_mapping(
  code => 'DWD_MEMBER_BALANCE_CHANGE', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'member_balance_changes', target => 'dwd.dwd_member_balance_change',
  kind => 'fact', key_column => 'balance_change_id', dated_by => 'create_time',
  fields => array[
    ['create_time',    'create_time',           'etl.read_time',   'value'],
    ['member_id',      'tenant_member_id',      'etl.read_id',     'optional'],
    ['card_id',        'tenant_member_card_id', 'etl.read_id',     'optional'],
    ['balance_before', 'before',                'etl.read_money',  'optional'],
    ['change_amount',  'account_data',          'etl.read_money',  'presence'],
    ['balance_after',  'after',                 'etl.read_money',  'optional'],
    ['from_type',      'from_type',             'etl.read_bigint', 'optional']
  ]);
