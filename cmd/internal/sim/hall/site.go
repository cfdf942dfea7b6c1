package hall

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sort"
	"time"
)

// Ids have 16 digits and lie above 2^53, so a client that takes one through a float gets it wrong.
const (
	firstMemberID = 9_010_000_000_000_000
	firstRecordID = 9_100_000_000_000_000
	idBlocks      = 8000
	tenantID      = 1000
	roomArea      = "VIP包厢"
)

// site is one hall. All its chance comes from rng and is drawn in event order.
type site struct {
	id     int64
	config Config
	rng    *rand.Rand
	now    moment
	events []event // latest first
	lastID int64

	ledgers map[string]*ledger
	frames  map[string]frame
	// lines holds the ids of each bill's table fee and goods, for its receipt.
	lines map[int64][]int64

	tables   []*table
	packages []groupPackage
	shelf    []*storeGoods
	staff    []*assistant
	hired    int
	members  []*member
}

type event struct {
	at     moment
	happen func()
}

func openSite(id int64, config Config) *site {
	s := &site{
		id: id, config: config, now: momentOf(config.Start),
		rng:     rand.New(rand.NewPCG(config.Seed, uint64(id))),
		lastID:  firstRecordID + id%idBlocks*1e11,
		ledgers: map[string]*ledger{}, frames: frames(id), lines: map[int64][]int64{},
	}
	for _, e := range endpoints {
		s.ledgers[e.entity] = &ledger{byID: map[int64]*entry{}}
	}
	s.furnish()
	s.openShop()
	for range max(4, config.BillsPerDay/9) {
		s.hire(10 * (1 + s.rng.IntN(4)))
	}
	s.enrolFounders()
	s.at(s.now, s.startDay)
	return s
}

func (s *site) furnish() {
	areas := []struct {
		prefix, name string
		price        Money
	}{{"A", "A区", 48 * Yuan}, {"B", "B区", 58 * Yuan}, {"S", "斯诺克区", 68 * Yuan}, {"V", roomArea, 128 * Yuan}}
	for i := range s.config.BillsPerDay/3 + 6 {
		n := []int{0, 1, 0, 3, 2, 0, 1, 0}[i%8]
		t := &table{head: s.newHead(), Name: fmt.Sprint(areas[n].prefix, i+1), AreaID: int64(n + 1), Area: areas[n].name, Price: areas[n].price}
		s.tables = append(s.tables, t)
		s.put(Tables, *t)
	}
	for i, price := range []Money{2990, 5590, 7990} {
		hours := int64(i + 1)
		p := groupPackage{s.newHead(), fmt.Sprintf("示例套餐%d小时", hours), price, 48 * Yuan * Money(hours), hours * int64(hour), 1}
		s.packages = append(s.packages, p)
		s.put(Packages, p)
	}
}

// startDay runs at 08:00 and plans the day's walk-ins; members plan their own visits.
func (s *site) startDay() {
	s.at(s.now+day, s.startDay)
	size := float64(s.config.BillsPerDay) * s.between(0.85, 1.15)
	switch s.now.time().Weekday() {
	case time.Friday, time.Saturday:
		size *= 1.3
	case time.Sunday:
		size *= 1.1
	default:
		size *= 0.825
	}
	for range s.about(size * 0.48) {
		s.at(s.arrival(0), func() { s.seat(nil) })
	}
	for range s.about(size * 0.1) {
		s.at(s.arrival(0), func() { s.sellOverCounter(nil) })
	}
	for range s.about(size * 0.02) {
		s.at(s.arrival(0), s.welcome)
	}
	s.at(s.now+hour, s.restock)
	s.at(s.now+2*hour, s.reviewStaff)
}

// at schedules something. Events of the same second happen in the order they were scheduled.
func (s *site) at(t moment, happen func()) {
	i := sort.Search(len(s.events), func(i int) bool { return s.events[i].at <= t })
	s.events = slices.Insert(s.events, i, event{t, happen})
}

func (s *site) runUntil(t moment) {
	for last := len(s.events) - 1; s.events[last].at <= t; last = len(s.events) - 1 {
		next := s.events[last]
		s.events, s.now = s.events[:last], next.at
		next.happen()
	}
}

func (s *site) put(entity string, record any) { s.ledgers[entity].put(record) }

func (s *site) newHead() head {
	s.lastID++
	return head{ID: s.lastID}
}

// arrival picks a time from 11:00 to 02:00, most often in the evening, some business days ahead.
func (s *site) arrival(days int) moment {
	share := (max(s.rng.Float64(), s.rng.Float64()) + s.rng.Float64()) / 2
	return s.now.dayStart() + moment(days)*day + 3*hour + moment(share*float64(15*hour))
}

func (s *site) chance(p float64) bool { return s.rng.Float64() < p }

func (s *site) between(low, high float64) float64 { return low + s.rng.Float64()*(high-low) }

func (s *site) span(low, high moment) moment { return low + moment(s.rng.Int64N(int64(high-low))) }

// about rounds up or down at random, so that small halls keep the same averages.
func (s *site) about(x float64) int { return int(x + s.rng.Float64()) }

func pick[T any](s *site, list []T) T { return list[s.rng.IntN(len(list))] }
