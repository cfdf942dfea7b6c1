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
	once, beforeFirst := *c, &feed.Batch{Pages: -1}
	once.options.Retries = 0 // A service may well answer a page that it lacks with a 500.
	zero, err := once.callPage(ctx, params, beforeFirst, "")
	if errors.Is(err, errThrottled) {
		zero, err = c.callPage(ctx, params, beforeFirst, "")
	}
	switch {
	case errors.Is(err, errThrottled) || ctx.Err() != nil:
		return err
	case err == nil && c.isNews(p, zero):
		p.Incomplete = fmt.Sprintf("page 0 has records that the pages from 1 on lack. If pages are counted from 0: "+
			"update meta.etl_source set first_page = 0 where source = '%s'", e.Source.Name)
		p.Judge()
	// An empty list proves nothing, and nor does a failure that may pass.
	case err == nil && p.Rows > 0, err != nil && window.KindOf(err) == window.KindPermanent:
		c.countsFromOne.Store(e.Entity, true)
	}
	return nil
}
