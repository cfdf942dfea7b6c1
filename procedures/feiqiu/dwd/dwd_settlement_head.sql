-- Left out on purpose: consumeMoney has had three meanings, and memberName is often empty.
select etl.register_mapping(
  code => 'DWD_SETTLEMENT_HEAD', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'settlement_records', target => 'dwd.dwd_settlement_head',
  kind => 'fact', key_column => 'order_settle_id', dated_by => 'pay_time',
  fields => array[
    ['pay_time',               'payTime',              'etl.read_time',   'value'],
    ['settle_type',            'settleType',           'etl.read_bigint', 'value'],
    ['member_id',              'memberId',             'etl.read_id',     'presence'],
    ['table_id',               'tableId',              'etl.read_id',     'presence'],
    ['table_amount',           'tableChargeMoney',     'etl.read_money',  'presence'],
    ['goods_amount',           'goodsMoney',           'etl.read_money',  'presence'],
    ['assistant_pd_amount',    'assistantPdMoney',     'etl.read_money',  'presence'],
    ['assistant_cx_amount',    'assistantCxMoney',     'etl.read_money',  'presence'],
    ['electricity_amount',     'electricityMoney',     'etl.read_money',  'presence'],
    ['pay_amount',             'payAmount',            'etl.read_money',  'presence'],
    ['balance_amount',         'balanceAmount',        'etl.read_money',  'optional'],
    ['recharge_card_amount',   'rechargeCardAmount',   'etl.read_money',  'optional'],
    ['gift_card_amount',       'giftCardAmount',       'etl.read_money',  'presence'],
    ['coupon_amount',          'couponAmount',         'etl.read_money',  'presence'],
    ['pl_coupon_sale_amount',  'plCouponSaleAmount',   'etl.read_money',  'presence'],
    ['member_discount_amount', 'memberDiscountAmount', 'etl.read_money',  'presence'],
    ['adjust_amount',          'adjustAmount',         'etl.read_money',  'presence'],
    ['rounding_amount',        'roundingAmount',       'etl.read_money',  'presence']
  ]);
