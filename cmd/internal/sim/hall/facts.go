package hall

// The records of things that happened. At is the time that their endpoint filters on.

type head struct {
	ID       int64 `json:"id"`
	IsDelete int   `json:"is_delete"`
}

// Values of settleType and relate_type.
const (
	tableBill    = 1
	shopOrder    = 3
	topUpBill    = 5
	refundBill   = 6
	reversalBill = 7

	relatesToBill  = 2
	relatesToTopUp = 5
)

type bill struct {
	head
	SiteID         int64  `json:"siteId"`
	At             moment `json:"payTime"`
	Opened         moment `json:"createTime"`
	Type           int    `json:"settleType"`
	MemberID       int64  `json:"memberId"`
	TableID        int64  `json:"tableId"`
	Table          Money  `json:"tableChargeMoney"`
	Goods          Money  `json:"goodsMoney"`
	BaseCourses    Money  `json:"assistantPdMoney"`
	BonusCourses   Money  `json:"assistantCxMoney"`
	Electricity    Money  `json:"electricityMoney"`
	Till           Money  `json:"payAmount"`
	FromCards      Money  `json:"balanceAmount"`
	CashCard       Money  `json:"rechargeCardAmount"`
	GiftCard       Money  `json:"giftCardAmount"`
	Coupon         Money  `json:"couponAmount"`
	CouponPrice    Money  `json:"plCouponSaleAmount"`
	MemberDiscount Money  `json:"memberDiscountAmount"`
	Adjustment     Money  `json:"adjustAmount"`
	Rounding       Money  `json:"roundingAmount"`
}

func (b bill) gross() Money {
	return b.Table + b.Goods + b.BaseCourses + b.BonusCourses + b.Electricity
}

func (b bill) isSale() bool { return b.IsDelete == 0 && (b.Type == tableBill || b.Type == shopOrder) }

type topUp struct {
	head
	SiteID   int64  `json:"siteId"`
	At       moment `json:"payTime"`
	Type     int    `json:"settleType"`
	MemberID int64  `json:"memberId"`
	CardID   int64  `json:"tenantMemberCardId"`
	Paid     Money  `json:"payAmount"`
	Gift     Money  `json:"pointAmount"`
	IsFirst  int    `json:"isFirst"`
}

type tableFee struct {
	head
	BillID   int64  `json:"order_settle_id"`
	TableID  int64  `json:"site_table_id"`
	MemberID int64  `json:"member_id"`
	Price    Money  `json:"ledger_unit_price"`
	Seconds  int64  `json:"ledger_count"`
	Amount   Money  `json:"ledger_amount"`
	Start    moment `json:"start_use_time"`
	End      moment `json:"ledger_end_time"`
	At       moment `json:"create_time"`
}

type tableDiscount struct {
	head
	BillID  int64  `json:"order_settle_id"`
	TableID int64  `json:"site_table_id"`
	Type    int    `json:"adjust_type"`
	Amount  Money  `json:"ledger_amount"`
	At      moment `json:"create_time"`
}

type service struct {
	head
	BillID      int64  `json:"order_settle_id"`
	AssistantID int64  `json:"site_assistant_id"`
	MemberID    int64  `json:"tenant_member_id"`
	TableID     int64  `json:"site_table_id"`
	Level       int    `json:"assistant_level"`
	SkillID     int64  `json:"skill_id"`
	Skill       string `json:"skillName"`
	Seconds     int64  `json:"income_seconds"`
	Amount      Money  `json:"ledger_amount"`
	Start       moment `json:"start_use_time"`
	End         moment `json:"last_use_time"`
	At          moment `json:"create_time"`
	IsTrash     int    `json:"is_trash"`
}

type cancellation struct {
	head
	AssistantNo string `json:"assistantOn"`
	TableID     int64  `json:"tableId"`
	Minutes     int64  `json:"pdChargeMinutes"`
	Amount      Money  `json:"assistantAbolishAmount"`
	Reason      string `json:"trashReason"`
	At          moment `json:"createTime"`
}

type goodsSale struct {
	head
	BillID        int64  `json:"order_settle_id"`
	GoodsID       int64  `json:"site_goods_id"`
	TenantGoodsID int64  `json:"tenant_goods_id"`
	Count         int    `json:"ledger_count"`
	Amount        Money  `json:"ledger_amount"`
	Received      Money  `json:"real_goods_money"`
	Cost          Money  `json:"cost_money"`
	At            moment `json:"create_time"`
}

// payment is also a refund, with a negative amount.
type payment struct {
	head
	RelateType int    `json:"relate_type"`
	RelateID   int64  `json:"relate_id"`
	Amount     Money  `json:"pay_amount"`
	Method     int    `json:"payment_method"`
	At         moment `json:"pay_time"`
}

type coupon struct {
	head
	Code    string `json:"coupon_code"`
	Channel int    `json:"coupon_channel"`
	Price   Money  `json:"sale_price"`
	Value   Money  `json:"coupon_money"`
	Status  int    `json:"use_status"`
	At      moment `json:"consume_time"`
}

type redemption struct {
	head
	BillID int64  `json:"order_settle_id"`
	Code   string `json:"coupon_code"`
	Price  Money  `json:"ledger_unit_price"`
	Amount Money  `json:"ledger_amount"`
	At     moment `json:"create_time"`
}

type balanceChange struct {
	head
	MemberID int64  `json:"tenant_member_id"`
	CardID   int64  `json:"tenant_member_card_id"`
	Before   Money  `json:"before"`
	Change   Money  `json:"account_data"`
	After    Money  `json:"after"`
	Cause    int    `json:"from_type"`
	At       moment `json:"create_time"`
}

type stockMovement struct {
	ID      int64  `json:"siteGoodsStockId"`
	GoodsID int64  `json:"siteGoodsId"`
	Type    int    `json:"stockType"`
	Before  int    `json:"startNum"`
	Change  int    `json:"changeNum"`
	After   int    `json:"endNum"`
	At      moment `json:"createTime"`
}
