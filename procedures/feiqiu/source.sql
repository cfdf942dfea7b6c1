-- The vendor publishes no specification.
-- docs/pipelines/feiqiu/api.md says which of these names are guesses, and how to correct one.
select etl.register_source(
  name => 'feiqiu', pipeline => 'feiqiu',
  base_url => 'https://pc.ficoo.vip/apiprod/admin/v1', base_url_variable => 'FEIQIU_API_BASE',
  token_variable => 'FEIQIU_TOKEN', method => 'POST',
  paging => 'page', size_param => 'limit', page_size => 100, total_path => 'data.total',
  code_path => 'code', success_codes => '{0,200}', message_path => 'msg',
  site_param => 'siteId', time_format => 'local', blank_key => '0', padding => '2 hours', first_days => 180);

-- Whole lists: a record that is missing has been deleted.
select etl.register_endpoint(
  source => 'feiqiu', task_code => task_code, entity => entity, description => description,
  path => path, list_path => 'data.' || list_key, params => params::jsonb, children_key => children_key,
  deletes => 'full', delete_field => 'is_delete', file_labels => labels::text[])
from (values
  ('ODS_ASSISTANT_ACCOUNT', 'assistant_accounts_master', 'Assistants', '{}',
    '/PersonnelManagement/SearchAssistantInfo', 'assistantInfos', null,
    '{"workStatusEnum": 0, "dingTalkSynced": 0, "leaveId": 0, "criticismStatus": 0, "signStatus": -1}'),
  ('ODS_MEMBER', 'member_profiles', 'Members', '{会员档案}',
    '/MemberProfile/GetTenantMemberList', 'tenantMemberInfos', null, '{}'),
  ('ODS_MEMBER_CARD', 'member_stored_value_cards', 'Members'' cards', '{储值卡列表}',
    '/MemberProfile/GetTenantMemberCardList', 'tenantMemberCards', null, '{"cardPhysicsType": 0, "status": 0}'),
  ('ODS_TABLE', 'site_tables_master', 'Tables', '{台桌列表}',
    '/Table/GetSiteTables', 'siteTables', null, '{"showStatus": 0, "virtualTableType": -1}'),
  ('ODS_GROUP_PACKAGE', 'group_buy_packages', 'Group-buy packages', '{团购套餐}',
    '/PackageCoupon/QueryPackageCouponList', 'packageCouponList', null, '{}'),
  ('ODS_GOODS_CATEGORY', 'stock_goods_category_tree', 'Goods categories', '{}',
    '/TenantGoodsCategory/QueryPrimarySecondaryCategory', 'goodsCategoryList', 'categoryBoxes', '{}'),
  ('ODS_STORE_GOODS', 'store_goods_master', 'The store''s goods', '{}',
    '/TenantGoods/GetGoodsInventoryList', 'orderGoodsList', null, '{"siteId": ["{site_id}"]}'),
  ('ODS_TENANT_GOODS', 'tenant_goods_master', 'The chain''s goods', '{}',
    '/TenantGoods/QueryTenantGoods', 'tenantGoodsList', null, '{}')
) e (task_code, entity, description, labels, path, list_key, children_key, params);

-- Bills and top-ups: each element wraps its record, beside the store's profile.
select etl.register_endpoint(
  source => 'feiqiu', task_code => task_code, entity => entity, description => description,
  path => path, list_path => 'data.settleList', record_path => 'settleList', params => params::jsonb,
  start_param => 'rangeStartTime', end_param => 'rangeEndTime', time_field => 'payTime', site_field => 'siteId',
  deletes => deletes, delete_field => 'is_delete', file_labels => labels::text[], aliases => aliases::text[])
from (values
  ('ODS_SETTLEMENT_RECORDS', 'settlement_records', 'Bills', '{结账记录}', '{ODS_ORDER}',
    '/Site/GetAllOrderSettleList', 'window', '{"settleType": 0}'),
  ('ODS_RECHARGE_SETTLE', 'recharge_settlements', 'Top-ups', '{充值记录}', '{}',
    '/Site/GetRechargeSettleList', 'none', '{"settleType": 0, "paymentMethod": 0, "isFirst": 0}')
) e (task_code, entity, description, labels, aliases, path, deletes, params);

-- Other events, asked for by window.
select etl.register_endpoint(
  source => 'feiqiu', task_code => task_code, entity => entity, description => description,
  path => path, list_path => 'data.' || list_key, params => params::jsonb,
  start_param => 'startTime', end_param => 'endTime', key_field => key_field, time_field => time_field,
  deletes => deletes, delete_field => 'is_delete', file_labels => labels::text[])
from (values
  ('ODS_TABLE_USE', 'table_fee_transactions', 'Table fees', '{台费流水}',
    '/Site/GetSiteTableOrderDetails', 'siteTableUseDetailsList', 'id', 'create_time', 'window', '{}'),
  ('ODS_TABLE_FEE_DISCOUNT', 'table_fee_discount_records', 'Table fee adjustments', '{台费打折}',
    '/Site/GetTaiFeeAdjustList', 'taiFeeAdjustInfos', 'id', 'create_time', 'window', '{}'),
  ('ODS_ASSISTANT_LEDGER', 'assistant_service_records', 'Assistants'' services', '{助教流水}',
    '/AssistantPerformance/GetOrderAssistantDetails', 'orderAssistantDetails', 'id', 'create_time', 'window', '{"IsConfirm": 2}'),
  ('ODS_ASSISTANT_ABOLISH', 'assistant_cancellation_records', 'Cancelled services', '{助教废除}',
    '/AssistantPerformance/GetAbolitionAssistant', 'abolitionAssistants', 'id', 'createTime', 'none', '{}'),
  ('ODS_STORE_GOODS_SALES', 'store_goods_sales_records', 'Goods sales', '{}',
    '/TenantGoods/GetGoodsSalesList', 'orderGoodsLedgers', 'id', 'create_time', 'window', '{}'),
  ('ODS_REFUND', 'refund_transactions', 'Refunds', '{退款记录}',
    '/Order/GetRefundPayLogList', 'list', 'id', 'pay_time', 'none', '{}'),
  ('ODS_PLATFORM_COUPON', 'platform_coupon_redemption_records', 'Platform coupon redemptions', '{}',
    '/Promotion/GetOfflineCouponConsumePageList', 'list', 'id', 'consume_time', 'window', '{}'),
  ('ODS_GROUP_BUY_REDEMPTION', 'group_buy_redemption_records', 'Group-buy redemptions', '{}',
    '/Site/GetSiteTableUseDetails', 'siteTableUseDetailsList', 'id', 'create_time', 'window', '{"queryType": 1}'),
  ('ODS_MEMBER_BALANCE', 'member_balance_changes', 'Card balance changes', '{余额变更记录}',
    '/MemberProfile/GetMemberCardBalanceChange', 'memberAccountChanges', 'id', 'create_time', 'none', '{}'),
  ('ODS_INVENTORY_CHANGE', 'goods_stock_movements', 'Stock movements', '{}',
    '/GoodsStockManage/QueryGoodsOutboundReceipt', 'queryDeliveryRecordsList', 'siteGoodsStockId', 'createTime', 'none', '{}')
) e (task_code, entity, description, labels, path, list_key, key_field, time_field, deletes, params);

select etl.register_endpoint(
  source => 'feiqiu', task_code => 'ODS_PAYMENT', entity => 'payment_transactions', description => 'Payments',
  path => '/PayLog/GetPayLogListPage', list_path => 'data.list',
  start_param => 'StartPayTime', end_param => 'EndPayTime', time_field => 'pay_time',
  delete_field => 'is_delete', file_labels => '{支付记录}');

select etl.register_endpoint(
  source => 'feiqiu', task_code => 'ODS_INVENTORY_STOCK', entity => 'goods_stock_summary', description => 'Daily stock report',
  kind => 'report', path => '/TenantGoods/GetGoodsStockReport', list_path => 'data.list',
  start_param => 'startTime', end_param => 'endTime', key_field => 'siteGoodsId', delete_field => 'is_delete');

-- Receipts are known to fail for days, so no report waits for them.
select etl.register_endpoint(
  source => 'feiqiu', task_code => 'ODS_SETTLEMENT_TICKET', entity => 'settlement_ticket_details', description => 'Receipts',
  kind => 'detail', parent_entity => 'settlement_records', path => '/Order/GetOrderSettleTicketNew', list_path => 'data.data',
  key_param => 'orderSettleId', key_field => 'orderSettleId', time_field => 'payTime',
  delete_field => 'is_delete', file_labels => '{小票详情}', optional => true);

select etl.register_endpoint(
  source => 'feiqiu', entity => 'site_profiles', description => 'The store''s profile, as embedded in bills',
  kind => 'embedded', parent_entity => 'settlement_records', list_path => 'siteProfile');
