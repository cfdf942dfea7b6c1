package fetch

import (
	"context"
	"fmt"
	"sync"

	"golang.org/x/sync/errgroup"

	"strata/jobs/engine/window"
	"strata/sql/pg/pgerror"
)

// failuresInARow is how many calls for details must fail before the rest are left for the next request.
const failuresInARow = 20

// details makes one call for each of the run's keys. Those that fail stay stale.
func (c *caller) details(ctx context.Context, db window.DB, r *result) error {
	p, err := c.startPass(ctx, db, nil, c.params(nil))
	if err != nil {
		return err
	}
	c.options.Retries = min(c.options.Retries, 1) // The next request tries again anyway.

	var (
		mu       sync.Mutex
		failures int
		cause    error
		leftover []string
		calls    errgroup.Group
	)
	hopeless := func() bool { return failures >= failuresInARow || window.KindOf(cause) == window.KindFatal }
	calls.SetLimit(c.options.Concurrency)
	for _, key := range c.run.Keys {
		calls.Go(func() error {
			mu.Lock()
			givenUp, err := hopeless(), cause
			mu.Unlock()
			var page page
			if !givenUp {
				page, err = c.call(ctx, question{params: c.keyParams(key)})
			}

			mu.Lock()
			defer mu.Unlock()
			if err != nil {
				failures, cause, leftover = failures+1, err, append(leftover, key)
				return ctx.Err()
			}
			failures = 0
			return p.add(page, key)
		})
	}
	switch err := calls.Wait(); {
	case err != nil:
		p.discard()
		return err
	case p.Rows == 0 && hopeless():
		p.discard()
		return window.Fatal(fmt.Errorf("calls keep failing, and are left for the next request: %w", cause))
	case cause != nil:
		r.outcome.Partial, r.outcome.Leftover = true, leftover
		r.outcome.Note = fmt.Sprintf("%d of %d calls are left for the next request: %s",
			len(leftover), len(c.run.Keys), pgerror.Describe(cause))
	}
	if p.Rows == 0 {
		p.discard()
		return nil
	}
	return p.keep(c.run, r)
}
