package fetch

import (
	"context"
	"errors"
	"time"

	"strata/jobs/feed"
	"strata/jobs/land"
	"strata/jobs/window"
)

const (
	// maxPasses is how often a list is read before it is given up as unsteady.
	maxPasses = 5
	// suspectGap is how long a window may go without a record at its start
	// before that stretch is asked for again. It costs one call.
	suspectGap = 6 * time.Hour
	// maxCuts is how many pieces a window may come in.
	maxCuts = 100
)

// fetch gets a run's records from the API.
func (f *Fetcher) fetch(ctx context.Context, db window.DB, run window.Run, e *feed.Endpoint, r *result) error {
	if recordsOnly(run) && f.options.FetchRoot == "" {
		return window.Fatal(errors.New("the data source online only records, so it needs --fetch-root"))
	}
	c, err := f.caller(e, run)
	if err != nil {
		return err
	}
	if e.Kind == feed.Detail {
		return c.details(ctx, db, r)
	}
	return f.noteAnswer(ctx, db, c, c.list(ctx, db, r))
}

// list reads a whole list or a window of it. A service may leave out the start
// of a window, from the total too, so a start without records is asked for
// again on its own.
func (c *caller) list(ctx context.Context, db window.DB, r *result) error {
	var wanted, asked *window.Span
	if c.endpoint.Windowed() {
		wanted = &window.Span{Start: c.run.Start, End: c.run.End}
		asked = c.padded(*wanted)
	}
	for gap := suspectGap; ; gap = 0 {
		p, err := c.steadyPass(ctx, db, wanted, asked)
		if err != nil {
			return err
		}
		if len(r.seen) > 0 {
			if p.Doubt == "" && (p.Earliest.IsZero() || p.Earliest.After(asked.End)) {
				p.discard()
				return nil
			}
			p.Exhaustive = false
		}
		if len(r.seen) == maxCuts {
			p.Doubt = "the service keeps cutting off the start of the window"
		}
		if err := p.keep(c.run, r); err != nil {
			return err
		}
		if wanted == nil || c.endpoint.Kind != feed.List || p.Doubt != "" || p.Earliest.Sub(wanted.Start) <= gap || p.Earliest.After(asked.End) {
			return nil
		}
		wanted = &window.Span{Start: wanted.Start, End: p.Earliest}
		asked = &window.Span{Start: asked.Start, End: p.Earliest.Add(-time.Second)}
	}
}

// steadyPass reads a list until it can be trusted, or returns the last try with its doubt.
func (c *caller) steadyPass(ctx context.Context, db window.DB, wanted, asked *window.Span) (*pass, error) {
	var previous feed.Hash
	for n := 1; ; n++ {
		p, err := c.startPass(ctx, db, wanted, c.params(asked))
		if err != nil {
			return nil, err
		}
		again := false
		if err = c.readPages(ctx, p, c.params(asked)); err == nil && p.Doubt == "" {
			keys, _ := p.Digests()
			if keys != previous {
				again, err = c.needsConfirming(ctx, db, p)
			}
			previous = keys
		}
		if again && n == maxPasses {
			p.Doubt = "no two passes returned the same keys"
		}
		if err == nil && (n == maxPasses || p.Doubt == "" && !again) {
			return p, nil
		}
		p.discard()
		if err != nil {
			return nil, err
		}
		if p.Doubt != "" {
			sleep(ctx, time.Duration(n)*50*time.Millisecond)
		}
	}
}

// needsConfirming says whether a pass that matches its total must be repeated.
// One deletion and one insertion between pages skip a record and keep the total.
func (c *caller) needsConfirming(ctx context.Context, db window.DB, p *pass) (bool, error) {
	switch {
	case p.Repeats > 0:
		return true, nil
	case p.Pages < 2:
		return false, nil
	case recordsOnly(c.run):
		return c.endpoint.Deletes != "none", nil // Nobody knows yet what its replay will delete.
	}
	return land.WouldDelete(ctx, db, c.run, p.Observation)
}

func (c *caller) readPages(ctx context.Context, p *pass, params map[string]any) error {
	for cursor, followed := "", map[string]bool{}; ; {
		c.turnPage(params, p.Batch, cursor)
		page, err := c.call(ctx, params)
		if err != nil {
			return err
		}
		known := p.Distinct()
		if err := p.add(page, ""); err != nil {
			return err
		}
		cursor = page.Cursor
		if last := c.isLast(p, page); last || cursor != "" && followed[cursor] || page.Rows > 0 && p.Distinct() == known {
			if p.Judge(); !last {
				p.Doubt = "a page only repeated earlier ones: check the source's paging"
			}
			return nil
		}
		followed[cursor] = true
	}
}

// isLast does not take a short page for the end: a service may cap its pages below what was asked.
func (c *caller) isLast(p *pass, page page) bool {
	switch c.endpoint.Source.Paging {
	case "none":
		return true
	case "cursor":
		return page.Cursor == ""
	}
	return page.Rows == 0 || p.Total != feed.NoTotal && p.Rows >= p.Total
}
