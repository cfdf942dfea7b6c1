package fetch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
	"strata/jobs/source/api/land"
)

const (
	// maxPasses is how often a list is read before it is given up as unsteady.
	maxPasses = 5
	// maxPages ends a list that never does. Its keys are held in memory.
	maxPages = 20_000
	// suspectGap is how long a window may go without a record at its start
	// before that stretch is asked for again. It costs one call.
	suspectGap = time.Hour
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

// list reads a whole list, or the run's window of it, until the result can be
// trusted. If it cannot, the last pass is kept as incomplete.
func (c *caller) list(ctx context.Context, db window.DB, r *result) error {
	var wanted, asked *window.Span
	if c.endpoint.Windowed() {
		wanted = &window.Span{Start: c.run.Start, End: c.run.End}
		asked = c.padded(*wanted)
	}
	var previous feed.Hash
	for n := 1; ; n++ {
		p, err := c.startPass(ctx, db, wanted, c.params(asked))
		if err != nil {
			return err
		}
		if err = c.readPages(ctx, p, c.params(asked)); err == nil && p.Incomplete == "" {
			err = c.examine(ctx, db, p, asked, &previous)
		}
		if err == nil && (p.Incomplete == "" || n == maxPasses) {
			return p.keep(c.run, r)
		}
		p.discard()
		if err != nil {
			return err
		}
		window.Sleep(ctx, time.Duration(n-1)*100*time.Millisecond)
	}
}

// examine looks for what a matching total hides. previous holds the keys of the last such pass.
func (c *caller) examine(
	ctx context.Context, db window.DB, p *pass, asked *window.Span, previous *feed.Hash,
) (err error) {
	deletes := c.endpoint.Deletes != "none" // Nobody knows yet what a recording will delete.
	if !recordsOnly(c.run) {
		if deletes, err = land.WouldDelete(ctx, db, c.run, p.Observation); err != nil {
			return err
		}
	}

	// One deletion and one insertion between pages skip a record and keep the total.
	keys, _ := p.Digests()
	if confirmed := keys == *previous; !confirmed && (p.Repeats > 0 || deletes && p.Pages > 1) {
		p.Incomplete, *previous = "no two passes returned the same keys", keys
		return nil
	}

	// A service may leave out the start of a window, from the total too.
	if c.endpoint.Kind != feed.List || asked == nil || !p.Earliest.After(p.Window.Start) {
		return nil
	}
	if !deletes && p.Earliest.Sub(p.Window.Start) <= suspectGap {
		return nil
	}
	cut, err := c.hasMore(ctx, p, window.Span{Start: asked.Start, End: p.Earliest.Add(time.Second)})
	if cut {
		p.Incomplete = "the service cuts off the start of the window; shorter ones, with --window-split-days, " +
			"may come whole"
	}
	return err
}

// hasMore says whether the first page of a stretch of time holds a record that a pass lacks.
func (c *caller) hasMore(ctx context.Context, p *pass, stretch window.Span) (bool, error) {
	probe := &pass{Observation: feed.NewObservation(c.endpoint, c.run, feed.API, p.At, nil)}
	defer probe.Close()
	params := c.params(&stretch)
	c.turnPage(params, probe.Batch, "")
	page, err := c.call(ctx, params)
	if err == nil {
		err = probe.add(page, "")
	}
	return slices.ContainsFunc(probe.Keys(), func(key string) bool {
		_, known := p.Find(key)
		return !known
	}), err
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
		if c.isLast(p, page) {
			err := c.checkEnd(ctx, p, params)
			p.Judge()
			return err
		}
		if cursor != "" && followed[cursor] || page.Rows > 0 && p.Distinct() == known {
			p.Incomplete = "a page only repeated earlier ones; check page_param, " +
				"or set the endpoint's paging to none if it has no pages"
			return nil
		}
		if p.Pages >= maxPages || p.Pages == 1 && page.Rows > 0 && p.Total/page.Rows > maxPages {
			return window.Permanent(fmt.Errorf("%s has over %d pages: ask for larger ones, "+
				"or for shorter windows with --window-split-days", c.endpoint.Path, maxPages))
		}
		followed[cursor] = true
	}
}

// checkEnd marks a list incomplete unless its last page, which params asked for, really ends it.
//
// An only page with no cursor may be the whole list, or all that a wrong cursor_path lets us see, and its size
// does not tell: a service may cap its pages. So one record fewer is asked for, which must bring a cursor.
func (c *caller) checkEnd(ctx context.Context, p *pass, params map[string]any) error {
	if sizeParam := c.endpoint.Source.SizeParam; p.EndIsAmbiguous() && sizeParam != "" && p.Rows > 1 {
		params[sizeParam] = p.Rows - 1
		shorter, err := c.call(ctx, params)
		switch {
		case err != nil && window.KindOf(err) == window.KindPermanent: // The service takes no such size.
		case err != nil:
			return err
		case shorter.Cursor != "":
			p.CursorResolves = true
		case shorter.Rows < p.Rows:
			p.RefuseCursorPath()
		}
	}
	p.JudgeCursor(c.pageSize())
	return nil
}

// isLast does not take a short page for the end: a service may cap its pages below what was asked.
func (c *caller) isLast(p *pass, page page) bool {
	switch c.endpoint.Paging {
	case "none":
		return true
	case "cursor":
		return page.Cursor == ""
	}
	return page.Rows == 0 || p.Total != feed.NoTotal && p.Rows >= p.Total
}
