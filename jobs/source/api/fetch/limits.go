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
	// that site. A new token is tried at once, and so is a retry.
	pauseAfterRejection = time.Hour
	// outageFailures is how many calls must fail in a row for a service to count as down.
	outageFailures = 50
)

type tokenKey struct{ source, token string }

// limits are those of one token, which all its calls share.
type limits struct {
	limiter *rate.Limiter
	slots   chan struct{}

	mu         sync.Mutex
	notBefore  time.Time // From Retry-After.
	failures   int
	rejectedAt map[int64]time.Time
	retriedAt  map[int64]int64 // The latest retry that was seen of each site.
}

func (f *Fetcher) limitsOf(source, token string) *limits {
	f.mu.Lock()
	defer f.mu.Unlock()
	key := tokenKey{source, token}
	if f.limits[key] == nil {
		limit := rate.Inf
		if f.options.Rate > 0 {
			limit = rate.Limit(f.options.Rate)
		}
		f.limits[key] = &limits{
			limiter: rate.NewLimiter(limit, 1), slots: make(chan struct{}, f.options.Concurrency),
			rejectedAt: map[int64]time.Time{}, retriedAt: map[int64]int64{},
		}
	}
	return f.limits[key]
}

// pass runs a call when the limits allow it.
func (l *limits) pass(ctx context.Context, call func() error) error {
	select {
	case l.slots <- struct{}{}:
		defer func() { <-l.slots }()
	case <-ctx.Done():
		return ctx.Err()
	}
	for {
		if err := l.limiter.Wait(ctx); err != nil {
			return err
		}
		l.mu.Lock()
		wait := time.Until(l.notBefore)
		l.mu.Unlock()
		if wait <= 0 {
			return call()
		}
		window.Sleep(ctx, wait)
	}
}

func (l *limits) holdBack(wait time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if until := time.Now().Add(wait); until.After(l.notBefore) {
		l.notBefore = until
	}
}

// count notes how a call went, and says whether the service seems to be down.
func (l *limits) count(failed bool) (down bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.failures++; !failed {
		l.failures = 0
	}
	return l.failures >= outageFailures
}

func (l *limits) reject(site int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.rejectedAt[site] = time.Now()
}

// noteRetry ends a site's pause, once for each retry: whoever asks by hand may have mended the cause at the service.
func (l *limits) noteRetry(run window.Run) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if run.RetriedAt > l.retriedAt[run.SiteID] {
		l.retriedAt[run.SiteID] = run.RetriedAt
		delete(l.rejectedAt, run.SiteID)
	}
}

func (l *limits) paused(site int64) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Since(l.rejectedAt[site]) < pauseAfterRejection
}
