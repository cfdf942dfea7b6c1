package fetch

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"strata/jobs/engine/window"
)

const (
	// pauseAfterRejection is how long a rejected token is not sent again for
	// that site. A new token is tried at once.
	pauseAfterRejection = time.Hour
	// outageFailures is how many calls must fail in a row for a service to count as down.
	outageFailures = 50
)

type gateKey struct{ source, token string }

// gate holds the limits of one token, which all its calls share.
type gate struct {
	limiter *rate.Limiter
	slots   chan struct{}

	mu         sync.Mutex
	notBefore  time.Time // From Retry-After.
	failures   int
	rejectedAt map[int64]time.Time
}

func (f *Fetcher) gate(source, token string) *gate {
	f.mu.Lock()
	defer f.mu.Unlock()
	key := gateKey{source, token}
	if f.gates[key] == nil {
		limit := rate.Inf
		if f.options.Rate > 0 {
			limit = rate.Limit(f.options.Rate)
		}
		f.gates[key] = &gate{limiter: rate.NewLimiter(limit, 1), slots: make(chan struct{}, f.options.Concurrency), rejectedAt: map[int64]time.Time{}}
	}
	return f.gates[key]
}

// pass runs a call when the limits allow it.
func (g *gate) pass(ctx context.Context, call func() error) error {
	select {
	case g.slots <- struct{}{}:
		defer func() { <-g.slots }()
	case <-ctx.Done():
		return ctx.Err()
	}
	for {
		if err := g.limiter.Wait(ctx); err != nil {
			return err
		}
		g.mu.Lock()
		wait := time.Until(g.notBefore)
		g.mu.Unlock()
		if wait <= 0 {
			return call()
		}
		window.Sleep(ctx, wait)
	}
}

func (g *gate) holdBack(wait time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if until := time.Now().Add(wait); until.After(g.notBefore) {
		g.notBefore = until
	}
}

// count notes how a call went, and says whether the service seems to be down.
func (g *gate) count(failed bool) (down bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.failures++; !failed {
		g.failures = 0
	}
	return g.failures >= outageFailures
}

func (g *gate) reject(site int64) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.rejectedAt[site] = time.Now()
}

func (g *gate) paused(site int64) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return time.Since(g.rejectedAt[site]) < pauseAfterRejection
}
