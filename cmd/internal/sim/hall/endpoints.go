package hall

import "fmt"

// The entities, named as their ODS tables are.
const (
	Assistants     = "assistant_accounts_master"
	Members        = "member_profiles"
	Cards          = "member_stored_value_cards"
	Tables         = "site_tables_master"
	Packages       = "group_buy_packages"
	Categories     = "stock_goods_category_tree"
	StoreGoods     = "store_goods_master"
	TenantGoods    = "tenant_goods_master"
	Bills          = "settlement_records"
	TopUps         = "recharge_settlements"
	TableFees      = "table_fee_transactions"
	TableDiscounts = "table_fee_discount_records"
	Services       = "assistant_service_records"
	Cancellations  = "assistant_cancellation_records"
	GoodsSales     = "store_goods_sales_records"
	Payments       = "payment_transactions"
	Refunds        = "refund_transactions"
	Coupons        = "platform_coupon_redemption_records"
	Redemptions    = "group_buy_redemption_records"
	BalanceChanges = "member_balance_changes"
	StockMovements = "goods_stock_movements"
	StockReport    = "goods_stock_summary"
	Receipts       = "settlement_ticket_details"
)

// windowKeys names the two parameters that bound a list in time.
type windowKeys struct{ start, end string }

var (
	wholeList = windowKeys{}
	byTime    = windowKeys{"startTime", "endTime"}
	byRange   = windowKeys{"rangeStartTime", "rangeEndTime"}
	byPayTime = windowKeys{"StartPayTime", "EndPayTime"}
)

// fixed holds the parameters that an endpoint insists on.
type fixed map[string]int

type endpoint struct {
	entity, task, path, listKey string
	window                      windowKeys
	fixed                       fixed
}

var endpoints = []endpoint{
	{Assistants, "ODS_ASSISTANT_ACCOUNT", "/PersonnelManagement/SearchAssistantInfo", "assistantInfos", wholeList,
		fixed{"workStatusEnum": 0, "dingTalkSynced": 0, "leaveId": 0, "criticismStatus": 0, "signStatus": -1}},
	{Members, "ODS_MEMBER", "/MemberProfile/GetTenantMemberList", "tenantMemberInfos", wholeList, nil},
	{Cards, "ODS_MEMBER_CARD", "/MemberProfile/GetTenantMemberCardList", "tenantMemberCards", wholeList, fixed{"cardPhysicsType": 0, "status": 0}},
	{Tables, "ODS_TABLE", "/Table/GetSiteTables", "siteTables", wholeList, fixed{"showStatus": 0, "virtualTableType": -1}},
	{Packages, "ODS_GROUP_PACKAGE", "/PackageCoupon/QueryPackageCouponList", "packageCouponList", wholeList, nil},
	{Categories, "ODS_GOODS_CATEGORY", "/TenantGoodsCategory/QueryPrimarySecondaryCategory", "goodsCategoryList", wholeList, nil},
	{StoreGoods, "ODS_STORE_GOODS", "/TenantGoods/GetGoodsInventoryList", "orderGoodsList", wholeList, nil},
	{TenantGoods, "ODS_TENANT_GOODS", "/TenantGoods/QueryTenantGoods", "tenantGoodsList", wholeList, nil},
	{Bills, "ODS_SETTLEMENT_RECORDS", "/Site/GetAllOrderSettleList", "settleList", byRange, fixed{"settleType": 0}},
	{TopUps, "ODS_RECHARGE_SETTLE", "/Site/GetRechargeSettleList", "settleList", byRange, fixed{"settleType": 0, "paymentMethod": 0, "isFirst": 0}},
	{TableFees, "ODS_TABLE_USE", "/Site/GetSiteTableOrderDetails", "siteTableUseDetailsList", byTime, nil},
	{TableDiscounts, "ODS_TABLE_FEE_DISCOUNT", "/Site/GetTaiFeeAdjustList", "taiFeeAdjustInfos", byTime, nil},
	{Services, "ODS_ASSISTANT_LEDGER", "/AssistantPerformance/GetOrderAssistantDetails", "orderAssistantDetails", byTime, fixed{"IsConfirm": 2}},
	{Cancellations, "ODS_ASSISTANT_ABOLISH", "/AssistantPerformance/GetAbolitionAssistant", "abolitionAssistants", byTime, nil},
	{GoodsSales, "ODS_STORE_GOODS_SALES", "/TenantGoods/GetGoodsSalesList", "orderGoodsLedgers", byTime, nil},
	{Payments, "ODS_PAYMENT", "/PayLog/GetPayLogListPage", "list", byPayTime, nil},
	{Refunds, "ODS_REFUND", "/Order/GetRefundPayLogList", "list", byTime, nil},
	{Coupons, "ODS_PLATFORM_COUPON", "/Promotion/GetOfflineCouponConsumePageList", "list", byTime, nil},
	{Redemptions, "ODS_GROUP_BUY_REDEMPTION", "/Site/GetSiteTableUseDetails", "siteTableUseDetailsList", byTime, fixed{"queryType": 1}},
	{BalanceChanges, "ODS_MEMBER_BALANCE", "/MemberProfile/GetMemberCardBalanceChange", "memberAccountChanges", byTime, nil},
	{StockMovements, "ODS_INVENTORY_CHANGE", "/GoodsStockManage/QueryGoodsOutboundReceipt", "queryDeliveryRecordsList", byTime, nil},
	{StockReport, "ODS_INVENTORY_STOCK", "/TenantGoods/GetGoodsStockReport", "list", byTime, nil},
	{Receipts, "ODS_SETTLEMENT_TICKET", "/Order/GetOrderSettleTicketNew", "", wholeList, nil},
}

// Entities returns the names of all 23 entities.
func Entities() []string {
	names := make([]string, len(endpoints))
	for i, e := range endpoints {
		names[i] = e.entity
	}
	return names
}

// Task returns the code of the task that fetches an entity.
func Task(entity string) string { return endpointOf(entity).task }

func endpointOf(entity string) endpoint {
	for _, e := range endpoints {
		if e.entity == entity {
			return e
		}
	}
	panic(fmt.Sprintf("hall: no entity %q", entity))
}
