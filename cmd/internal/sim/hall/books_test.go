package hall_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"strata/cmd/internal/sim/hall"
)

const site = hall.DefaultSite

var (
	opening = time.Date(2026, 1, 1, 8, 0, 0, 0, hall.Zone)
	open    time.Time // a window's open bound
)

func on(day int) time.Time { return opening.AddDate(0, 0, day) }

func small(days int) hall.Config {
	return hall.Config{Seed: 7, Start: opening, Now: on(days), BillsPerDay: 30}
}

// fields is a record as a client sees it.
type fields map[string]any

func (f fields) text(key string) string { return fmt.Sprint(f[key]) }

// sum adds up amounts in cents, or whole numbers. A missing key panics.
func (f fields) sum(keys ...string) (total int64) {
	for _, key := range keys {
		n, err := strconv.ParseInt(strings.Replace(f.text(key), ".", "", 1), 10, 64)
		if err != nil {
			panic(fmt.Sprintf("%s: %v", key, err))
		}
		total += n
	}
	return total
}

func decode[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		t.Fatalf("%v in %.200s", err, text)
	}
	return value
}

// live returns an entity's records that are not flagged as deleted; there must be some.
func live(t *testing.T, h *hall.Hall, entity string, from, to time.Time) (list []fields) {
	t.Helper()
	for _, r := range h.Records(site, entity, from, to) {
		f := decode[fields](t, r.JSON)
		if inner, ok := f["settleList"].(map[string]any); ok {
			f = inner
		}
		if f.text("is_delete") != "1" {
			list = append(list, f)
		}
	}
	if len(list) == 0 {
		t.Fatalf("no %s", entity)
	}
	return list
}

func TestBillsAgreeWithTheirLines(t *testing.T) {
	t.Parallel()
	h := hall.New(small(100))
	lines := func(entity, billKey, amountKey string) map[string]int64 {
		totals := map[string]int64{}
		for _, f := range live(t, h, entity, open, open) {
			if f.text("is_trash") != "1" {
				totals[f.text(billKey)] += f.sum(amountKey)
			}
		}
		return totals
	}
	parts := map[string]map[string]int64{
		"tableChargeMoney":                  lines(hall.TableFees, "order_settle_id", "ledger_amount"),
		"goodsMoney":                        lines(hall.GoodsSales, "order_settle_id", "ledger_amount"),
		"assistantPdMoney assistantCxMoney": lines(hall.Services, "order_settle_id", "ledger_amount"),
		"adjustAmount":                      lines(hall.TableDiscounts, "order_settle_id", "ledger_amount"),
		"payAmount":                         lines(hall.Payments, "relate_id", "pay_amount"),
	}
	for _, b := range live(t, h, hall.Bills, open, open) {
		gross := b.sum("tableChargeMoney", "goodsMoney", "assistantPdMoney", "assistantCxMoney", "electricityMoney")
		paid := b.sum("payAmount", "balanceAmount", "couponAmount", "memberDiscountAmount", "adjustAmount", "roundingAmount")
		if gross != paid || b.sum("balanceAmount") != b.sum("rechargeCardAmount", "giftCardAmount") {
			t.Fatalf("does not balance: %v", b)
		}
		for keys, totals := range parts {
			if got := totals[b.text("id")]; b.text("settleType") != "6" && (got != b.sum(strings.Fields(keys)...) || got < 0) {
				t.Fatalf("lines add up to %d, unlike %s of %v", got, keys, b)
			}
		}
	}
}

func TestBalancesAndStockAreContinuous(t *testing.T) {
	t.Parallel()
	h := hall.New(small(100))
	for _, c := range []struct{ entity, owner, before, change, after, master, level string }{
		{hall.BalanceChanges, "tenant_member_card_id", "before", "account_data", "after", hall.Cards, "balance"},
		{hall.StockMovements, "siteGoodsId", "startNum", "changeNum", "endNum", hall.StoreGoods, "stock"},
	} {
		level := map[string]int64{}
		for _, f := range live(t, h, c.entity, open, open) {
			if f.sum(c.before) != level[f.text(c.owner)] || f.sum(c.before, c.change) != f.sum(c.after) || f.sum(c.after) < 0 {
				t.Fatalf("%s after %d: %v", c.entity, level[f.text(c.owner)], f)
			}
			level[f.text(c.owner)] = f.sum(c.after)
		}
		for _, f := range live(t, h, c.master, open, open) {
			if f.sum(c.level) != level[f.text("id")] {
				t.Fatalf("%s should hold %d: %v", c.master, level[f.text("id")], f)
			}
		}
	}
	stock := map[string]int64{}
	for day := range 100 {
		for _, f := range live(t, h, hall.StockReport, on(day), on(day+1)) {
			end := f.sum("rangeStartStock", "rangeIn", "rangeInventory", "rangeOut")
			if f.sum("rangeStartStock") != stock[f.text("siteGoodsId")] || end != f.sum("rangeEndStock") || f.sum("rangeSale", "rangeOut") != 0 {
				t.Fatalf("day %d: %v", day, f)
			}
			stock[f.text("siteGoodsId")] = end
		}
	}
}

func TestThePastDoesNotDependOnTheClockOrOtherSites(t *testing.T) {
	t.Parallel()
	config := small(1)
	config.Sites = []int64{2002, site}
	stepped, direct := hall.New(config), hall.New(small(41))
	for range 40 * 4 {
		stepped.Advance(6 * time.Hour)
		stepped.Takings(2002)
		stepped.Takings(site)
	}
	for _, entity := range hall.Entities() {
		if fmt.Sprint(stepped.Records(site, entity, open, open)) != fmt.Sprint(direct.Records(site, entity, open, open)) {
			t.Errorf("%s differs", entity)
		}
	}
	config.Seed++
	if fmt.Sprint(hall.New(config).Takings(site)) == fmt.Sprint(hall.New(small(1)).Takings(site)) {
		t.Error("another seed gives the same day")
	}
}

func TestStaffEditMoveAndDeletePastBills(t *testing.T) {
	t.Parallel()
	for _, off := range []bool{false, true} {
		config := hall.Config{Start: opening, Now: on(30), NoCorrections: off}
		h, later := hall.New(config), map[int64]hall.Record{}
		before := h.Records(site, hall.Bills, open, open)
		h.Advance(21 * 24 * time.Hour)
		for _, r := range h.Records(site, hall.Bills, open, open) {
			later[r.ID] = r
		}
		seen := map[string]int{}
		for _, r := range before {
			switch now, listed := later[r.ID]; {
			case !listed:
				seen["deleted"]++
			case !now.Time.Equal(r.Time):
				seen["moved"]++
			case !bytes.Equal(now.JSON, r.JSON):
				seen["edited"]++
			}
		}
		if want := map[bool]int{false: 3, true: 0}[off]; len(seen) != want {
			t.Errorf("NoCorrections %v: %v", off, seen)
		}
	}
}

func TestRecordsAreFullSize(t *testing.T) {
	t.Parallel()
	h := hall.New(hall.Config{Start: opening, Now: on(28)})
	bills := h.Records(site, hall.Bills, open, open)
	first := decode[map[string]fields](t, bills[0].JSON)
	if n, size := len(bills)/28, len(bills[0].JSON); n < 160 || n > 200 || size < 1800 || size > 2200 {
		t.Errorf("%d bills a day of %d bytes", n, size)
	}
	if len(first["siteProfile"]) != 26 || first["settleList"].sum("id") <= 1<<53 || len(first["settleList"].text("id")) != 16 {
		t.Errorf("bill: %v", first)
	}
}

func TestRosters(t *testing.T) {
	t.Parallel()
	for _, same := range []bool{false, true} {
		config := small(120)
		config.Sites, config.SameMembers, config.MaxMembers = []int64{1, 2}, same, 80
		h := hall.New(config)
		first, second, shared, drifted := h.People(1), h.People(2), 0, 0
		for id, p := range first {
			if _, ok := second[id]; ok {
				shared++
			}
			if p.Drifted {
				drifted++
			}
		}
		if len(first) != 80 || shared != map[bool]int{true: 80}[same] || drifted == 0 || drifted > 60 {
			t.Errorf("SameMembers %v: %d members, %d shared, %d drifted", same, len(first), shared, drifted)
		}
	}
}

func TestMembersWhoDriftedNeverComeAgain(t *testing.T) {
	t.Parallel()
	h := hall.New(small(60))
	before := h.People(site)
	h.Advance(30 * 24 * time.Hour)
	for id, after := range h.People(site) {
		if p, known := before[id]; known && p.Drifted != (after.Visits == p.Visits) {
			t.Errorf("was %+v, is %+v", p, after)
		}
	}
}
