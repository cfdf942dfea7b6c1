package hall

// The records of lists that are served whole.

type memberProfile struct {
	head
	Nickname string `json:"nickname"`
	Mobile   string `json:"mobile"`
	Grade    string `json:"member_card_grade_name"`
	SiteID   int64  `json:"register_site_id"`
	Status   int    `json:"status"`
	Joined   moment `json:"create_time"`
}

type card struct {
	head
	MemberID int64  `json:"tenant_member_id"`
	TypeID   int64  `json:"card_type_id"`
	Type     string `json:"member_card_type_name"`
	Balance  Money  `json:"balance"`
	Status   int    `json:"status"`
}

type assistantAccount struct {
	head
	No       string `json:"assistant_no"`
	Nickname string `json:"nickname"`
	RealName string `json:"real_name"`
	Mobile   string `json:"mobile"`
	Level    int    `json:"level"`
	TeamID   int64  `json:"team_id"`
	Hired    moment `json:"entry_time"`
	Resigned moment `json:"resign_time"`
	HasLeft  int    `json:"leave_status"`
}

type table struct {
	head
	Name    string `json:"table_name"`
	AreaID  int64  `json:"site_table_area_id"`
	Area    string `json:"areaName"`
	Price   Money  `json:"table_price"`
	OrderID int64  `json:"order_id"`
}

type groupPackage struct {
	head
	Name    string `json:"package_name"`
	Price   Money  `json:"selling_price"`
	Value   Money  `json:"coupon_money"`
	Seconds int64  `json:"duration"`
	Enabled int    `json:"is_enabled"`
}

type category struct {
	head
	Name     string     `json:"category_name"`
	ParentID int64      `json:"pid"`
	Children []category `json:"categoryBoxes"`
}

type goods struct {
	Name       string `json:"goods_name"`
	CategoryID int64  `json:"goods_category_id"`
	Cost       Money  `json:"cost_price"`
	Unit       string `json:"unit"`
}

type tenantGoods struct {
	head
	goods
	Price Money `json:"market_price"`
}

type storeGoods struct {
	head
	goods
	TenantGoodsID int64 `json:"tenant_goods_id"`
	Price         Money `json:"sale_price"`
	Stock         int   `json:"stock"`
}
