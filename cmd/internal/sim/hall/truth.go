package hall

import (
	"maps"
	"slices"
	"time"
)

// Takings are the books of one business day.
type Takings struct {
	Day       string // YYYY-MM-DD
	Sales     int
	Gross     Money
	Discounts Money
	Refunds   Money
	// Income is what guests really gave for the day's sales, less refunds.
	Income Money
	// TopUps is the cash put on cards, less reversals.
	TopUps Money
	// NetCash is all money in, less refunds.
	NetCash Money
}

// Takings adds up the records as they stand now, tests' edits included, for each day that has any.
func (h *Hall) Takings(siteID int64) []Takings {
	return read(h, siteID, func(s *site) (list []Takings) {
		days := map[moment]*Takings{}
		on := func(t moment) *Takings {
			if t = t.dayStart(); days[t] == nil {
				days[t] = &Takings{Day: t.time().Format(time.DateOnly)}
			}
			return days[t]
		}
		redeemed := map[int64]Money{}
		for _, r := range values[redemption](s.ledgers[Redemptions].listed) {
			if r.IsDelete == 0 {
				redeemed[r.BillID] += r.Price
			}
		}
		for _, b := range values[bill](s.ledgers[Bills].listed) {
			if !b.isSale() {
				continue
			}
			prepaid := b.CouponPrice
			if prepaid <= 0 {
				prepaid = redeemed[b.ID]
			}
			d := on(b.At)
			d.Sales++
			d.Gross += b.gross()
			d.Discounts += max(b.Coupon-prepaid, 0) + b.MemberDiscount + b.Adjustment + b.GiftCard + b.Rounding
			d.NetCash += b.Till + prepaid
		}
		for _, t := range values[topUp](s.ledgers[TopUps].listed) {
			if t.IsDelete == 0 {
				on(t.At).TopUps += t.Paid
			}
		}
		for _, r := range values[payment](s.ledgers[Refunds].listed) {
			if r.IsDelete == 0 && r.RelateType != relatesToTopUp {
				on(r.At).Refunds -= r.Amount
			}
		}
		for _, start := range slices.Sorted(maps.Keys(days)) {
			d := *days[start]
			d.Income = d.Gross - d.Discounts - d.Refunds
			d.NetCash += d.TopUps - d.Refunds
			list = append(list, d)
		}
		return list
	})
}

// Person is what the simulator knows about a member, some of which no record shows.
type Person struct {
	ID int64
	// Drifted says that the member has made their last visit.
	Drifted bool
	// Deleted says that the member is no longer listed.
	Deleted bool
	Visits  int
	// Spent is the gross of all their sales.
	Spent Money
}

// People returns everyone who has been a member of the site, by id.
func (h *Hall) People(siteID int64) map[int64]Person {
	return read(h, siteID, func(s *site) map[int64]Person {
		people := map[int64]Person{}
		for _, m := range s.members {
			people[m.ID] = Person{ID: m.ID, Drifted: m.drifted, Deleted: !s.ledgers[Members].byID[m.ID].listed}
		}
		for _, b := range values[bill](s.ledgers[Bills].listed) {
			if p, ok := people[b.MemberID]; ok && b.isSale() {
				p.Spent += b.gross()
				if b.Type == tableBill {
					p.Visits++
				}
				people[p.ID] = p
			}
		}
		return people
	})
}
