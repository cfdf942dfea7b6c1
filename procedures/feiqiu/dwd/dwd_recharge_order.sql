select etl.register_mapping(
  code => 'DWD_RECHARGE_ORDER', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'recharge_settlements', target => 'dwd.dwd_recharge_order',
  kind => 'fact', key_column => 'recharge_order_id', dated_by => 'pay_time',
  fields => array[
    ['pay_time',     'payTime',            'etl.read_time',   'value'],
    ['settle_type',  'settleType',         'etl.read_bigint', 'value'],
    ['member_id',    'memberId',           'etl.read_id',     'presence'],
    ['card_id',      'tenantMemberCardId', 'etl.read_id',     'optional'],
    ['pay_amount',   'payAmount',          'etl.read_money',  'presence'],
    ['point_amount', 'pointAmount',        'etl.read_money',  'presence'],
    ['is_first',     'isFirst',            'etl.read_flag',   'presence']
  ]);
