package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

const day = 24 * time.Hour

// entity says how to invent records: its fields are name:kind pairs, the kinds being those of [hall.value].
type entity struct {
	name, key, time string // a whole list has no time
	count           int    // records at the start; it also weighs how often they change
	fields          string
}

var entities = []entity{
	{members, "id", "", 8, "nickname:name mobile:mobile member_card_grade_name:name"},
	{"member_stored_value_cards", "id", "", 8, "tenant_member_id:member member_card_type_name:card balance:money"},
	{"assistant_accounts_master", "id", "", 3, "nickname:name level:level"},
	{"site_tables_master", "id", "", 3, "areaName:name order_id:bill"},
	{"group_buy_packages", "id", "", 1, "package_name:name selling_price:money"},
	{"stock_goods_category_tree", "id", "", 1, "category_name:name"},
	{"store_goods_master", "id", "", 1, "goods_name:name sale_price:money"},
	{"tenant_goods_master", "id", "", 1, "goods_name:name market_price:money"},
	{bills, "id", "payTime", 40, `settleType:sale memberId:member tableId:few tableChargeMoney:money goodsMoney:money
		assistantPdMoney:money assistantCxMoney:money electricityMoney:money payAmount:money giftCardAmount:money couponAmount:money
		plCouponSaleAmount:seldom memberDiscountAmount:money adjustAmount:money roundingAmount:money`},
	{topUps, "id", "payTime", 8, "settleType:topUp memberId:member payAmount:money pointAmount:money isFirst:flag"},
	{services, "id", "create_time", 30, `start_use_time:before last_use_time:before order_settle_id:bill site_assistant_id:few tenant_member_id:member
		site_table_id:few assistant_level:level skill_id:few skillName:skill income_seconds:seconds ledger_amount:money is_trash:flag`},
	{redemptions, "id", "create_time", 25, "order_settle_id:bill ledger_unit_price:money"},
	{"refund_transactions", "id", "pay_time", 6, "relate_type:relation pay_amount:money"},
	{"payment_transactions", "id", "pay_time", 2, "relate_id:bill pay_amount:money"},
	{"table_fee_transactions", "id", "create_time", 2, "order_settle_id:bill ledger_amount:money"},
	{"table_fee_discount_records", "id", "create_time", 2, "order_settle_id:bill ledger_amount:money"},
	{"assistant_cancellation_records", "id", "createTime", 2, "assistantAbolishAmount:money"},
	{"store_goods_sales_records", "id", "create_time", 2, "order_settle_id:bill ledger_amount:money"},
	{"platform_coupon_redemption_records", "id", "consume_time", 2, "sale_price:money"},
	{"member_balance_changes", "id", "create_time", 2, "tenant_member_id:member account_data:money"},
	{"goods_stock_movements", "siteGoodsStockId", "createTime", 2, "changeNum:few"},
	{stockReport, "siteGoodsId", "", 2, "rangeStartStock:few rangeEndStock:few"},
	{receipts, "orderSettleId", "", 2, "payTime:before orderItem:items"},
}

// hall is the source of one site: its records, which change at random as its clock advances.
type hall struct {
	*rand.Rand
	site        int64
	opened, now time.Time
	records     map[string][]record // a record's key is its index + 1, and a deleted one is nil
	past        map[string][]record // versions to go back to
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// history invents what one site's fetches saw over some months, in time order.
func history(random *rand.Rand, site int64, steps int) (recordings []recording) {
	h := &hall{Rand: random, site: site, opened: at("2025-01-20 08:00"), records: map[string][]record{}, past: map[string][]record{}}
	h.now = h.opened.Add(time.Duration(pick(random, 20, 100, 190)) * day)
	fetched := h.opened
	for step := range steps {
		for _, e := range entities {
			if step == 0 {
				for range e.count {
					h.add(e, h.opened)
				}
			}
			for range h.IntN(2 + e.count*2/3) {
				h.change(e, fetched)
			}
			// A step leaves entities out, so that a missing mark is not made up for by another entity's.
			if step == 0 && h.IntN(8) > 0 || h.IntN(16) < min(e.count, 9) {
				from, to := pick(random, h.opened, fetched, h.moment(h.opened)), h.now
				if step == 0 {
					from = h.opened
				} else if h.IntN(4) == 0 {
					to = h.moment(from).Add(time.Hour)
				}
				recordings = append(recordings, h.fetch(e, from, to))
			}
		}
		fetched, h.now = h.now, h.now.Add(pick(random, time.Hour, day, 9*day, 25*day))
	}
	return recordings
}

// moment is a time from since to now, often a recent one or on the edge of a business day.
func (h *hall) moment(since time.Time) time.Time {
	span := h.now.Sub(since) / time.Duration(pick(h.Rand, 1, 1, 4))
	moment := h.now.Add(-time.Duration(h.Int64N(int64(span) + 1)))
	return moment.Truncate(pick(h.Rand, time.Second, time.Second, day)).Add(-pick(h.Rand, 0, time.Second))
}

func (h *hall) value(kind string, near time.Time) any {
	switch kind {
	case "money":
		amount := fmt.Sprintf("%d.%02d", h.IntN(900), h.IntN(100))
		return pick[any](h.Rand, json.Number(amount), amount, 0, "")
	case "before":
		return near.Add(-time.Duration(h.IntN(6*3600)) * time.Second).Format(wallClock)
	case "items":
		line := record{"ledgerAmount": h.value("money", near)}
		return []record{{"tableLedger": record{"consumptionAmount": h.IntN(90)}, "goodsLedgers": slices.Repeat([]record{line}, h.IntN(3))}}
	case "member":
		return h.IntN(11) - 1
	case "bill":
		return h.IntN(50)
	case "few":
		return 1 + h.IntN(4)
	case "seconds":
		return h.IntN(4 * 3600)
	}
	return pick(h.Rand, map[string][]any{
		"name": {"A", "B", "C", nil}, "mobile": {"19900000001", "19900000002", ""}, "card": {"储值卡", "储值卡", "台费卡"},
		"level": {10, 20, 30}, "sale": {1, 1, 1, 3, 6}, "topUp": {5, 5, 7}, "relation": {2, 2, 5}, "flag": {0, 0, 0, 1},
		"seldom": {0, 0, 0, 29.9},
		"skill":  {"基础课", "基础课", "基础课", "基础课", "附加课", "附加课", "包厢课", "包厢课", "新课"},
	}[kind]...)
}

func (h *hall) add(e entity, since time.Time) {
	when := h.moment(since)
	r := record{e.key: len(h.records[e.name]) + 1}
	if e.time != "" {
		r[e.time] = when.Format(wallClock)
	}
	for field := range strings.FieldsSeq(e.fields) {
		name, kind, _ := strings.Cut(field, ":")
		r[name] = h.value(kind, when)
	}
	h.records[e.name] = append(h.records[e.name], r)
	h.past[e.name] = append(h.past[e.name], r)
}

// change adds a record, or edits, moves, spoils, deletes or restores one.
func (h *hall) change(e entity, since time.Time) {
	records := h.records[e.name]
	i := h.IntN(len(records))
	name, kind, _ := strings.Cut(pick(h.Rand, strings.Fields(e.fields)...), ":")
	r := maps.Clone(records[i])
	switch action := h.IntN(12); {
	case action < 3:
		h.add(e, since)
		return
	case r == nil || action == 3:
		r = pick(h.Rand, slices.DeleteFunc(slices.Clone(h.past[e.name]), func(old record) bool { return old[e.key] != i+1 })...)
	case action == 4:
		records[i] = nil
		return
	case action == 5:
		r["is_delete"] = 1
	case action == 6:
		r[name] = pick(h.Rand, "NaN", "soon")
	case action == 7 && h.IntN(2) == 0:
		delete(r, name)
	case action <= 9 && e.time != "":
		when := h.moment(h.opened)
		r[e.time] = when.Format(wallClock)
		if e.name == services {
			r["start_use_time"], r["last_use_time"] = h.value("before", when), r[e.time]
		}
	default:
		r[name] = h.value(kind, h.moment(h.opened))
	}
	records[i] = r
	h.past[e.name] = append(h.past[e.name], r)
}

// fetch records what the API would answer now.
func (h *hall) fetch(e entity, from, to time.Time) recording {
	r := recording{site: h.site, entity: e.name, at: h.now}
	if e.name == stockReport {
		r.from = h.opened.Add(time.Duration(h.IntN(2)) * day)
		r.to = r.from.Add(day)
	} else if e.time != "" {
		r.from, r.to = from, to
	}
	for _, element := range h.records[e.name] {
		if element == nil {
			continue
		}
		if e.time != "" {
			if when := at(element[e.time].(string)); when.Before(from.Add(-padding)) || when.After(to.Add(padding)) {
				continue
			}
		}
		r.records = append(r.records, element)
	}
	return r
}
