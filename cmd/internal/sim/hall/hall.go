// Package hall simulates a chain of billiard halls behind the Feiqiu API.
//
// Each site is a seeded discrete-event simulation, so the same seed, start and size give the same
// past whatever the time is now. A Hall is an http.Handler and is safe for concurrent use.
// It shares no code with Strata's client or SQL, which lets tests use it as a second opinion.
package hall

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"
)

const (
	// DefaultSite is the site of a Config that names none.
	DefaultSite int64 = 1001
	// DefaultToken is the bearer token of a Config that sets none.
	DefaultToken = "simulator-token"
	// FullSize is the BillsPerDay of a busy hall.
	FullSize = 180
)

// Zone is the halls' time zone, China Standard Time.
var Zone = time.FixedZone("CST", 8*60*60)

// DayStart returns 08:00 of the business day that holds t.
func DayStart(t time.Time) time.Time {
	y, m, d := t.In(Zone).Add(-8 * time.Hour).Date()
	return time.Date(y, m, d, 8, 0, 0, 0, Zone)
}

// Config describes the halls. The zero value is one full-size hall that opened 180 days ago.
type Config struct {
	// Seed chooses the history.
	Seed uint64
	// Sites are the site ids. A site's history does not depend on which others are listed.
	Sites []int64
	// Start is a time in the opening day. It defaults to 180 days before Now;
	// set it to get the same past from two halls whose clocks differ.
	Start time.Time
	// Now is where the clock stands until it is advanced. It defaults to the real time.
	Now time.Time
	// FollowClock keeps the clock up with the real time.
	FollowClock bool
	// BillsPerDay is a site's rough size; its members, tables and staff are in proportion.
	BillsPerDay int
	// MaxMembers caps a site's roster: once it is full, lapsed members return in place of newcomers.
	// Zero lets the roster grow for ever.
	MaxMembers int
	// SameMembers gives all sites the same member ids, each with a life of its own at each site.
	SameMembers bool
	// NoCorrections leaves out the edits, moves and deletions of past bills, and the deletion of members.
	NoCorrections bool
	// Token is the only bearer token accepted.
	Token string
}

// Hall is the simulated service. Methods that take a site or an entity panic on an unknown one.
type Hall struct {
	config Config

	mu       sync.Mutex
	now      time.Time
	token    string
	sites    map[int64]*site
	faults   []*Fault
	chance   *rand.Rand
	requests map[string]int
}

// New opens the halls. A site's history is generated when it is first asked for.
func New(config Config) *Hall {
	config.Now = cmp.Or(config.Now, time.Now())
	config.Start = DayStart(cmp.Or(config.Start, config.Now.AddDate(0, 0, -180)))
	config.BillsPerDay = cmp.Or(config.BillsPerDay, FullSize)
	if len(config.Sites) == 0 {
		config.Sites = []int64{DefaultSite}
	}
	return &Hall{
		config:   config,
		now:      config.Now,
		token:    cmp.Or(config.Token, DefaultToken),
		sites:    map[int64]*site{},
		chance:   rand.New(rand.NewPCG(config.Seed, 0)),
		requests: map[string]int{},
	}
}

// Sites returns the site ids.
func (h *Hall) Sites() []int64 { return slices.Clone(h.config.Sites) }

// Start returns the start of the opening day.
func (h *Hall) Start() time.Time { return h.config.Start }

// Now returns the simulated time.
func (h *Hall) Now() time.Time {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.clock()
}

// Advance moves the clock forward: guests come, and corrections that fall due are made.
func (h *Hall) Advance(by time.Duration) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.now = h.clock().Add(max(by, 0))
}

// SetToken replaces the accepted token, as when one expires.
func (h *Hall) SetToken(token string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.token = token
}

// Requests counts the requests made for an entity, failed ones included.
func (h *Hall) Requests(entity string) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.requests[entity]
}

func (h *Hall) clock() time.Time {
	if h.config.FollowClock && h.now.Before(time.Now()) {
		h.now = time.Now()
	}
	return h.now.In(Zone).Truncate(time.Second)
}

// read calls f with the site brought up to the clock, and with the hall locked.
func read[T any](h *Hall, id int64, f func(*site) T) T {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := h.sites[id]
	if s == nil {
		if !slices.Contains(h.config.Sites, id) {
			panic(fmt.Sprintf("hall: no site %d among %v", id, h.config.Sites))
		}
		s = openSite(id, h.config)
		h.sites[id] = s
	}
	s.runUntil(momentOf(h.clock()))
	return f(s)
}
