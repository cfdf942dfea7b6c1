package hall

import (
	"fmt"
	"math"
)

// Values of from_type.
const (
	causeSpending = 1
	causeTopUp    = 3
	causeGift     = 4
	causeReversal = 7
)

// A regular stays this many days on average before drifting away.
const loyaltyDays = 240

type member struct {
	memberProfile
	cash, gift *card
	// gap is the usual number of days between visits.
	gap float64
	// trial counts the visits left to a newcomer who will not stay; it is zero for a regular.
	trial int
	// topUp is what the member puts on the card when it runs low; it is zero for one who pays at the till.
	topUp     Money
	toppedUp  bool
	company   float64 // the chance of booking an assistant
	favourite *assistant
	drifted   bool
	deleted   bool
}

// enrolFounders gives the hall the regulars that it has on average later on.
func (s *site) enrolFounders() {
	for range s.config.BillsPerDay*2 + 2 {
		if s.rosterFull() {
			return
		}
		m := s.enrol(s.now - s.span(day, 90*day))
		s.at(s.arrival(int(s.between(0, m.gap))), func() { s.seat(m) })
	}
}

func (s *site) rosterFull() bool {
	return s.config.MaxMembers > 0 && len(s.members) >= s.config.MaxMembers
}

// welcome brings in a newcomer, of whom fewer than half stay.
func (s *site) welcome() {
	var m *member
	if !s.rosterFull() {
		m = s.enrol(s.now)
	} else if m = pick(s, s.members); !m.drifted || m.deleted {
		return
	}
	m.drifted, m.trial = false, 0
	if s.chance(0.55) {
		m.trial = 1 + s.rng.IntN(2)
	}
	s.seat(m)
}

func (s *site) enrol(joined moment) *member {
	n := int64(len(s.members) + 1)
	id := firstMemberID + n
	if !s.config.SameMembers {
		id += (s.id%idBlocks + 1) * 1e10
	}
	m := &member{
		// No mobile number in China starts with 100.
		memberProfile: memberProfile{head{ID: id}, fmt.Sprintf("示例会员%04d", n), fmt.Sprintf("100%08d", n), "普通会员", s.id, 1, joined},
		gap:           2.5 * math.Pow(6, s.rng.Float64()),
		company:       0.15,
	}
	switch wealth := s.rng.Float64(); {
	case wealth > 0.8:
		m.Grade, m.topUp, m.company = "金卡会员", pick(s, []Money{3000, 5000})*Yuan, 0.85
	case wealth > 0.45:
		m.Grade, m.topUp, m.company = "银卡会员", pick(s, []Money{1000, 2000})*Yuan, 0.35
	}
	m.cash = s.issueCard(m, 1, "储值卡")
	s.members = append(s.members, m)
	s.put(Members, m.memberProfile)
	return m
}

func (s *site) issueCard(m *member, typeID int64, name string) *card {
	c := &card{head: s.newHead(), MemberID: m.ID, TypeID: typeID, Type: name, Status: 1}
	s.put(Cards, *c)
	return c
}

// leave decides, as a member walks out, whether and when they come again.
func (s *site) leave(m *member) {
	m.drifted = m.trial == 1 || s.chance(m.gap/loyaltyDays)
	m.trial = max(m.trial-1, 0)
	switch {
	case m.drifted && s.chance(0.03) && m.topUp == 0 && !s.config.NoCorrections:
		s.at(s.now+s.span(20*day, 60*day), func() { s.closeAccount(m) })
	case !m.drifted:
		s.at(s.arrival(max(1, s.about(m.gap*s.between(0.6, 1.4)))), func() { s.seat(m) })
	}
	if s.chance(0.004) {
		m.Mobile = fmt.Sprintf("1009%07d", s.rng.IntN(1e7))
		s.put(Members, m.memberProfile)
	}
}

func (s *site) closeAccount(m *member) {
	if m.drifted {
		m.deleted = true
		s.ledgers[Members].drop(m.ID)
		s.ledgers[Cards].drop(m.cash.ID)
	}
}

// topUpIfLow sells credit with a tenth on top as a gift. Now and then it is reversed.
func (s *site) topUpIfLow(m *member) {
	if m.cash.Balance >= m.topUp/8 {
		return
	}
	t := topUp{s.newHead(), s.id, s.now, topUpBill, m.ID, m.cash.ID, m.topUp, m.topUp / 10, 0}
	if !m.toppedUp {
		m.toppedUp, t.IsFirst = true, 1
		m.gift = s.issueCard(m, 2, pick(s, []string{"台费卡", "活动抵用券"}))
	}
	s.put(TopUps, t)
	s.put(Payments, payment{s.newHead(), relatesToTopUp, t.ID, t.Paid, s.paymentMethod(), s.now})
	s.credit(m.cash, t.Paid, causeTopUp)
	s.credit(m.gift, t.Gift, causeGift)
	if s.chance(0.03) {
		// No game is this short, so the credit is still unspent.
		s.at(s.now+s.span(2*minute, 20*minute), func() { s.reverse(m, t) })
	}
}

func (s *site) reverse(m *member, t topUp) {
	s.put(TopUps, topUp{s.newHead(), s.id, s.now, reversalBill, m.ID, m.cash.ID, -t.Paid, -t.Gift, 0})
	s.put(Refunds, payment{s.newHead(), relatesToTopUp, t.ID, -t.Paid, s.paymentMethod(), s.now})
	s.credit(m.cash, -t.Paid, causeReversal)
	s.credit(m.gift, -t.Gift, causeReversal)
}

// credit is the only way a balance changes, which keeps each card's history continuous.
func (s *site) credit(c *card, amount Money, cause int) {
	if amount != 0 {
		s.put(BalanceChanges, balanceChange{s.newHead(), c.MemberID, c.ID, c.Balance, amount, c.Balance + amount, cause, s.now})
		c.Balance += amount
		s.put(Cards, *c)
	}
}
