package hall

import (
	"encoding/json"
	"fmt"
	"strings"
)

// frame is the JSON around a record's own fields. It brings records up to the size of real ones,
// with invented keys that nothing reads.
type frame struct{ open, close string }

func (f frame) append(b []byte, record any) []byte {
	own := mustMarshal(record)
	return append(append(append(b, f.open...), own[1:len(own)-1]...), f.close...)
}

// mustMarshal encodes the simulator's own types, all of which can be encoded.
func mustMarshal(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}

func filler(value, keys string) string {
	var b strings.Builder
	for key := range strings.FieldsSeq(keys) {
		fmt.Fprintf(&b, ",%q:%s", key, value)
	}
	return b.String()
}

func frames(siteID int64) map[string]frame {
	zeros := func(keys string) string { return filler("0", keys) }
	amounts := func(keys string) string { return filler("0.00", keys) }
	blanks := func(keys string) string { return filler(`""`, keys) }
	profile := fmt.Sprintf(`"siteProfile":{"id":%d,"tenant_id":%d,"shop_name":"示例台球%[1]d号店","org_id":%[2]d,`+
		`"avatar":"https://images.example/halls/%[1]d/front-door-and-sign.jpg","business_tel":"10000000000",`+
		`"full_address":"示例省示例市示例区示例路%[1]d号","address":"示例路%[1]d号","longitude":0.000000,"latitude":0.000000,"site_label":"示例"`, siteID, tenantID) +
		zeros("tenant_site_region_id auto_light attendance_distance attendance_enabled shop_status site_type light_status light_type prod_env") +
		blanks("wifi_name wifi_password customer_service_qrcode customer_service_wechat fixed_pay_qrcode light_token") + "}"

	operator := fmt.Sprintf(`,"tenant_id":%d,"site_id":%d,"operator_id":9000000000000001,"operator_name":"示例收银员"`, tenantID, siteID)
	line := operator + zeros("order_trade_no order_pay_id ledger_status salesman_user_id salesman_org_id is_single_order") +
		blanks("ledger_name ledger_group_name salesman_name")
	settlement := fmt.Sprintf(`,"tenantId":%d,"operatorId":9000000000000001,"operatorName":"示例收银员","settleStatus":2,"revokeTime":"0001-01-01 00:00:00"`, tenantID) +
		amounts(`consumeMoney cashAmount cardAmount onlineAmount refundAmount serviceMoney realGoodsMoney prepayMoney activityDiscount
			allCouponDiscount goodsPromotionMoney pointDiscountCost
			couponSaleAmount merVouSalesAmount`) +
		zeros("settleRelateId revokeOrderId serialNumber salesManUserId paymentMethod") +
		filler("false", "canBeRevoked isBindMember isActivity isUseCoupon isUseDiscount") +
		blanks("memberName memberPhone memberCardTypeName siteName settleName salesManName orderRemark")

	padding := map[string]string{
		Services: line + "," + profile + blanks("assistantNo assistantName nickname tableName levelName trash_reason trash_applicant_name") +
			amounts("ledger_unit_price projected_income service_money member_discount_amount manual_discount_amount coupon_deduct_money") +
			zeros(`order_assistant_id order_assistant_type assistant_team_id person_org_id system_member_id user_id add_clock returns_clock
				is_confirm grade_status service_grade skill_grade get_grade_times is_not_responding`),
		TableFees: line + "," + profile + blanks("site_table_area_name") + zeros("site_table_area_id add_clock_seconds") +
			amounts("coupon_promotion_amount member_discount_amount adjust_amount service_money used_card_amount"),
		Redemptions: line + blanks("tableName tableAreaName siteName") +
			zeros("table_id order_coupon_id order_coupon_channel coupon_origin_id promotion_activity_id promotion_coupon_id promotion_seconds offer_type") +
			amounts("coupon_money goods_promotion_money assistant_promotion_money table_service_promotion_money reward_promotion_money"),
		GoodsSales: line + blanks("goods_remark option_value_name") + zeros("site_table_id order_goods_id returns_number package_coupon_id") +
			amounts("discount_money coupon_deduct_money member_discount_amount option_price push_money"),
		TableDiscounts: line + "," + profile + zeros("applicant_id") + blanks("applicant_name"),
		Cancellations:  operator + "," + profile + blanks("assistantName tableName tableArea") + zeros("tableAreaId"),
		Payments:       operator + "," + profile + zeros("pay_status online_pay_channel pay_terminal pay_config_id"),
		Refunds:        operator + "," + profile + zeros("pay_status online_pay_channel pay_terminal pay_config_id action_type is_revoke") + amounts("round_amount channel_fee"),
		Coupons:        operator + "," + profile + zeros("deal_id channel_deal_id site_order_id table_id") + blanks("coupon_name coupon_remark verify_id"),
		BalanceChanges: operator + zeros("relate_id system_member_id card_type_id payment_method") + blanks("remark memberName paySiteName"),
		StockMovements: operator + zeros("goodsCategoryId goodsSecondCategoryId startNumA changeNumA endNumA") + blanks("goodsName unit remark"),
		Members:        operator + zeros("system_member_id member_card_grade_code referrer_member_id point growth_value user_status") + blanks("site_name birthday"),
		Cards: operator + zeros("system_member_id card_physics_type use_scene able_cross_site sort is_allow_give") + blanks("card_no bind_password") +
			amounts(`denomination table_discount goods_discount assistant_discount assistant_reward_discount coupon_discount table_service_discount
				goods_service_discount assistant_service_discount table_deduct_ratio goods_deduct_ratio assistant_deduct_ratio coupon_deduct_ratio`),
		Assistants: operator + blanks("avatar introduce team_name job_num shop_name video_introduction_url") +
			zeros("gender height weight user_id staff_id work_status show_status show_sort online_status allow_cx charge_way is_team_leader"),
		Tables:      operator + zeros("show_status table_status light_status virtual_table is_rest_area charge_free audit_status") + blanks("siteName appletQrCodeUrl"),
		Packages:    operator + zeros("table_area_id usable_count type system_group_type effective_status") + blanks("start_clock end_clock date_info"),
		StoreGoods:  operator + zeros("goods_state audit_status enable_status able_discount sort") + blanks("goods_bar_code pinyin_initial remark"),
		TenantGoods: operator + zeros("goods_state supplier_id able_discount sale_channel") + blanks("goods_bar_code pinyin_initial commodity_code"),
	}
	all := map[string]frame{}
	for _, e := range endpoints {
		all[e.entity] = frame{"{", padding[e.entity] + "}"}
	}
	all[Bills] = frame{"{" + profile + `,"settleList":{`, settlement + amounts("pointAmount") + zeros("tenantMemberCardId") + "}}"}
	all[TopUps] = frame{all[Bills].open, settlement + amounts("tableChargeMoney goodsMoney balanceAmount couponAmount adjustAmount roundingAmount") + "}}"}
	return all
}

// appendPage writes one successful reply of a list endpoint.
func appendPage(b []byte, e endpoint, f frame, total int, records []any) []byte {
	b = fmt.Appendf(b, `{"code":0,"msg":"","data":{"total":%d,%q:[`, total, e.listKey)
	for i, record := range records {
		if i > 0 {
			b = append(b, ',')
		}
		b = f.append(b, record)
	}
	return append(b, "]}}"...)
}
