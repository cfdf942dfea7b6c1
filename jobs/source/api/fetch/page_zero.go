package fetch

import (
	"context"
	"errors"
	"fmt"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

// checkPageZero marks a list incomplete if it has a page before page 1. With no total, nothing else would show that.
// It costs a call, until the process has learnt that the endpoint counts from 1.
func (c *caller) checkPageZero(ctx context.Context, p *pass, params map[string]any) error {
	e := c.endpoint
	if e.Paging != "page" || e.Source.FirstPage != 1 || p.Total != feed.NoTotal {
		return nil
	}
	if _, isKnown := c.countsFromOne.Load(e.Entity); isKnown {
		return nil
	}
	zero, err := c.pageZero(ctx, params)
	switch {
	case err != nil:
		return err
	case zero != nil && c.isNews(p, *zero):
		p.Incomplete = fmt.Sprintf("page 0 has records that the pages from 1 on lack. If pages are counted from 0: "+
			"update meta.etl_source set first_page = 0 where source = '%s'", e.Source.Name)
		p.Judge()
	case zero != nil && p.Rows > 0: // An empty list proves nothing, and nor does a failure that may pass.
		c.countsFromOne.Store(e.Entity, true)
	}
	return nil
}

// pageZero asks for the page before the first. A service may well answer a page that it lacks with a 500, but so it
// does when it is in trouble. So the page is nil only if it fails again and again, while page 1 comes in between.
func (c *caller) pageZero(ctx context.Context, params map[string]any) (*page, error) {
	const tries = 3
	once, beforeFirst := *c, &feed.Batch{Pages: -1}
	once.options.Retries = 0
	for try := 1; ; try++ {
		zero, err := once.callPage(ctx, params, beforeFirst, "")
		if errors.Is(err, errThrottled) {
			zero, err = c.callPage(ctx, params, beforeFirst, "")
		}
		switch {
		case err == nil, errors.Is(err, errThrottled), ctx.Err() != nil:
			return &zero, err
		case window.KindOf(err) == window.KindPermanent:
			return &noRecords, nil
		case try == tries:
			return nil, nil
		}
		if _, err := c.callPage(ctx, params, &feed.Batch{}, ""); err != nil {
			return nil, err
		}
	}
}
