package hall

import "fmt"

// order is a bill with the records that must agree with it.
type order struct {
	bill
	member      *member
	fee         tableFee
	services    []service
	assistantNo string
	discount    tableDiscount
	payment     payment
}

func (s *site) newOrder(kind int, m *member) *order {
	o := &order{bill: bill{head: s.newHead(), SiteID: s.id, Opened: s.now, Type: kind}, member: m}
	if m != nil {
		o.MemberID = m.ID
	}
	return o
}

// seat starts a game for a member, or for a walk-in when m is nil.
func (s *site) seat(m *member) {
	t := pick(s, s.tables)
	if t.OrderID != 0 {
		s.at(s.now+minute, func() { s.seat(m) })
		return
	}
	o, company := s.newOrder(tableBill, m), 0.17
	if m != nil {
		company = m.company
		s.topUpIfLow(m)
	}
	length := s.span(40*minute, 200*minute)
	o.TableID, t.OrderID = t.ID, o.ID
	o.fee = tableFee{s.newHead(), o.ID, t.ID, o.MemberID, t.Price, int64(length), charge(t.Price, length), s.now, s.now + length, s.now + length}
	s.lines[o.ID] = []int64{o.fee.ID}
	s.put(Tables, *t)
	if s.chance(company) {
		s.book(o, t, s.now+length)
	}
	s.at(s.now+length, func() {
		t.OrderID = 0
		s.put(Tables, *t)
		s.endGame(o, t)
	})
}

func (s *site) endGame(o *order, t *table) {
	o.At, o.Table = s.now, o.fee.Amount
	if t.Area == roomArea {
		o.Electricity = charge(3*Yuan, moment(o.fee.Seconds))
	}
	if len(o.services) > 0 && s.chance(0.03) {
		s.void(o)
	}
	if s.chance(0.45) {
		s.sellGoods(o)
	}
	switch {
	case o.member == nil && t.Area != roomArea && s.chance(0.4):
		s.redeem(o)
	case s.chance(0.06):
		s.adjust(o)
	case o.member != nil:
		o.MemberDiscount = o.Table / 10
	}
	s.settle(o)
	if o.member != nil {
		if s.chance(0.08) {
			s.sellOverCounter(o.member)
		}
		s.leave(o.member)
	}
}

func (s *site) sellOverCounter(m *member) {
	o := s.newOrder(shopOrder, m)
	o.At = s.now
	if s.sellGoods(o); o.Goods > 0 {
		s.settle(o)
	}
}

// redeem pays for the table with the largest group-buy package that the game uses up.
// Some bills do not say what the package cost, and some of their redemptions are entered a day late.
func (s *site) redeem(o *order) {
	p := s.packages[min(max(o.fee.Seconds/int64(hour), 1), int64(len(s.packages)))-1]
	id := s.newHead()
	code := fmt.Sprint("SIM", id.ID)
	o.Coupon = min(p.Value, o.Table)
	s.put(Coupons, coupon{id, code, 1 + s.rng.IntN(2), p.Price, p.Value, 1, s.now})
	var delay moment
	if s.chance(0.7) {
		o.CouponPrice = p.Price
	} else if s.chance(0.1) {
		delay = day
	}
	s.at(s.now+delay, func() { s.put(Redemptions, redemption{s.newHead(), o.ID, code, p.Price, o.Coupon, s.now}) })
}

// adjust takes a fifth off the table fee.
func (s *site) adjust(o *order) {
	o.Adjustment = o.Table / 5
	o.discount = tableDiscount{s.newHead(), o.ID, o.TableID, 1, o.Adjustment, o.At}
}

// settle takes the money: from the gift card, then the cash card, then at the till.
func (s *site) settle(o *order) {
	o.total()
	if m := o.member; m != nil && m.toppedUp {
		o.GiftCard = min(m.gift.Balance, o.Table/2)
		o.CashCard = min(m.cash.Balance, o.Till+o.Rounding-o.GiftCard)
		o.FromCards = o.GiftCard + o.CashCard
		s.credit(m.gift, -o.GiftCard, causeSpending)
		s.credit(m.cash, -o.CashCard, causeSpending)
	}
	o.payment = payment{head: s.newHead(), RelateType: relatesToBill, RelateID: o.ID, Method: s.paymentMethod()}
	s.publish(o)
	if o.Till > 20*Yuan && s.chance(0.01) {
		s.at(s.now+s.span(10*minute, 3*day), func() { s.refund(o) })
	} else {
		s.planCorrection(o)
	}
}

// total prices the services and leaves the rest to the till, which drops the cents.
func (o *order) total() {
	o.BaseCourses, o.BonusCourses = 0, 0
	for _, v := range o.services {
		switch {
		case v.IsTrash == 1:
		case v.SkillID == bonusCourse.id:
			o.BonusCourses += v.Amount
		default:
			o.BaseCourses += v.Amount
		}
	}
	due := o.gross() - o.Coupon - o.MemberDiscount - o.Adjustment - o.FromCards
	o.Rounding = due % Yuan
	o.Till = due - o.Rounding
}

// publish writes an order's records, or writes them again after a correction.
func (s *site) publish(o *order) {
	o.total()
	s.put(Bills, o.bill)
	if o.fee.ID != 0 {
		s.put(TableFees, o.fee)
	}
	if o.discount.ID != 0 {
		s.put(TableDiscounts, o.discount)
	}
	for _, v := range o.services {
		s.put(Services, v)
	}
	if o.Till > 0 {
		o.payment.Amount, o.payment.At = o.Till, o.At
		s.put(Payments, o.payment)
	}
}

// refund gives back part of what was paid at the till, on a bill of a type that is not a sale.
func (s *site) refund(o *order) {
	amount := o.Till / 2
	s.put(Refunds, payment{s.newHead(), relatesToBill, o.ID, -amount, o.payment.Method, s.now})
	s.put(Bills, bill{head: s.newHead(), SiteID: s.id, At: s.now, Opened: s.now, Type: refundBill, MemberID: o.MemberID, Table: -amount, Till: -amount})
}

func (s *site) paymentMethod() int { return pick(s, []int{2, 4, 4, 4}) }
