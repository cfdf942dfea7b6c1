create or replace function dwd.read_report_day(value text) returns date
language sql stable parallel safe
return split_part(value, '/', -1)::date;

comment on function dwd.read_report_day is 'Reads the business day from the key of a daily report''s record, id/YYYY-MM-DD.';

select etl.register_mapping(
  code => 'DWD_GOODS_STOCK_SUMMARY', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'goods_stock_summary', target => 'dwd.dwd_goods_stock_summary',
  kind => 'fact',
  fields => array[
    ['biz_date',        '@key',            'dwd.read_report_day', 'value'],
    ['store_goods_id',  'siteGoodsId',     'etl.read_id',         'value'],
    ['start_quantity',  'rangeStartStock', 'etl.read_money',      'presence'],
    ['in_quantity',     'rangeIn',         'etl.read_money',      'optional'],
    ['out_quantity',    'rangeOut',        'etl.read_money',      'optional'],
    ['adjust_quantity', 'rangeInventory',  'etl.read_money',      'optional'],
    ['end_quantity',    'rangeEndStock',   'etl.read_money',      'presence'],
    ['sale_quantity',   'rangeSale',       'etl.read_money',      'optional'],
    ['sale_amount',     'rangeSaleMoney',  'etl.read_money',      'optional']
  ]);
