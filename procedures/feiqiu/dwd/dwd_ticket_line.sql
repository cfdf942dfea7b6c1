create or replace function dwd.ticket_lines(p_receipt json) returns setof json
language sql immutable strict parallel safe set search_path = '' as $$
  -- In lower case, so that keys match whatever their case. No text is read from a receipt.
  with receipt as materialized (select lower(p_receipt::text collate "C")::jsonb as body),
  line as (
    select item.n as item_no, kind.line_type, ledger.n as ledger_no, ledger.body
    from receipt
    cross join jsonb_path_query(receipt.body, '$.orderitem[*]') with ordinality item (body, n)
    cross join (values ('table', '$.tableledger[*]'::jsonpath), ('goods', '$.goodsledgers[*]')) kind (line_type, path)
    cross join jsonb_path_query(item.body, kind.path) with ordinality ledger (body, n)
    where jsonb_typeof(ledger.body) = 'object' and ledger.body <> '{}'
    union all
    -- Without orderItem the receipt itself stands in as a line, and is rejected rather than read as empty.
    select 0, 'receipt', 0, body from receipt where not body ? 'orderitem'
  )
  select (line.body || jsonb_strip_nulls(jsonb_build_object('linetype', line.line_type, 'paytime', upper(receipt.body ->> 'paytime'))))::json
  from line, receipt
  order by line.item_no, line.line_type desc, line.ledger_no
$$;

comment on function dwd.ticket_lines is 'A receipt''s table fees and goods, each with its lineType and the receipt''s payTime.';

select etl.register_mapping(
  code => 'DWD_TICKET_LINE', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'settlement_ticket_details', target => 'dwd.dwd_ticket_line',
  kind => 'fact', dated_by => 'pay_time', rows_from => 'dwd.ticket_lines', optional => true,
  fields => array[
    ['order_settle_id', '@key',                                   'etl.read_id',      'value'],
    ['pay_time',        'payTime',                                'etl.read_time',    'value'],
    ['line_type',       'lineType',                               'etl.read_text',    'value'],
    ['ledger_id',       'orderTableLedgerId, orderGoodsLedgerId', 'etl.read_id',      'optional'],
    ['store_goods_id',  'siteGoodsId',                            'etl.read_id',      'optional'],
    ['quantity',        'goodsCount',                             'etl.read_decimal', 'optional'],
    ['amount',          'consumptionAmount, ledgerAmount',        'etl.read_money',   'presence']
  ]);
