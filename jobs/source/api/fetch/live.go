package fetch

import (
	"context"
	"errors"
	"time"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
	"strata/jobs/source/api/land"
)

const (
	// maxPasses is how often a list is read before it is given up as unsteady.
	maxPasses = 5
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
	return f.noteAnswer(ctx, db, c, c.listWhatIsOffered(ctx, db, r))
}

// list reads a whole list, or the run's window of it, until the result can be
// trusted. If it cannot, the last pass is kept as incomplete.
func (c *caller) list(ctx context.Context, db window.DB, r *result) error {
	covered, wanted, err := c.window(ctx, db)
	if err != nil {
		return err
	}
	var asked *window.Span
	if wanted != nil {
		asked = c.padded(*wanted)
	}
	var previous feed.Hash
	for n := 1; ; n++ {
		p, err := c.startPass(ctx, db, wanted, c.params(asked))
		if err != nil {
			return err
		}
		p.Covered = covered
		if err = c.readPages(ctx, p, c.params(asked)); err == nil && p.Incomplete == "" {
			err = c.checkPageZero(ctx, p, c.params(asked))
		}
		if err == nil && p.Incomplete == "" {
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

// window returns the time that the run covers, and the time to ask for, which is nil for the whole list.
func (c *caller) window(ctx context.Context, db window.DB) (covered, wanted *window.Span, err error) {
	if !c.endpoint.Windowed() {
		return nil, nil, nil
	}
	covered = &window.Span{Start: c.run.Start, End: c.run.End}
	var isWhole bool
	if c.endpoint.OpenEnded() && !c.isNarrowed {
		err = db.QueryRow(ctx, "select meta.reads_whole_list($1)", c.run.ID).Scan(&isWhole)
	}
	if isWhole {
		return covered, nil, nil
	}
	return covered, covered, err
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
	if c.endpoint.Kind != feed.List || asked == nil || c.endpoint.OpenEnded() || !p.Earliest.After(p.Window.Start) {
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
	page, err := c.callPage(ctx, c.params(&stretch), &feed.Batch{}, "")
	return err == nil && c.isNews(p, page), err
}
