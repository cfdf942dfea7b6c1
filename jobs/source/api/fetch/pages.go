package fetch

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

// maxPages ends a list that never does. Its keys are held in memory.
const maxPages = 20_000

const pagingHasNoEffect = "a page only repeated earlier ones; check page_param, " +
	"or set the endpoint's paging to none if it has no pages"

// readPages reads a list to its end, and judges whether it is complete. params are those of every page.
func (c *caller) readPages(ctx context.Context, p *pass, params map[string]any) error {
	for cursor, followed := "", map[string]bool{}; ; {
		page, err := c.callPage(ctx, params, p.Batch, cursor)
		if errors.Is(err, errNotFound) && p.MayHaveEnded() {
			page, err = noRecords, nil
		}
		if err != nil && p.Pages == 0 && window.KindOf(err) == window.KindPermanent {
			return refusedWindowError{err}
		} else if err != nil {
			return err
		}
		if page.isVoid || p.Pages > 0 && page.SaysNothing() {
			p.End()
			p.Judge()
			return nil
		}
		if cursor != "" && page.Cursor == cursor && !page.IsLast && !c.isNews(p, page) {
			return c.endByRepeat(ctx, p, params, page)
		}

		known := p.Distinct()
		if err := p.add(page, ""); err != nil {
			return err
		}
		switch {
		case c.isLast(p, page):
			err := c.checkEnd(ctx, p, params)
			p.Judge()
			return err
		case page.Cursor != cursor && followed[page.Cursor], page.Rows > 0 && p.Distinct() == known:
			p.Incomplete = pagingHasNoEffect
			return nil
		case p.Pages == c.enoughPages:
			return nil
		case p.Pages >= maxPages, p.Pages == 1 && page.Rows > 0 && p.Total/page.Rows > maxPages:
			return window.Permanent(fmt.Errorf("%s has over %d pages: ask for larger ones, "+
				"or for shorter windows with --window-split-days", c.endpoint.Path, maxPages))
		}
		if c.endpoint.FollowsCursor() {
			cursor, followed[page.Cursor] = page.Cursor, true
		}
	}
}

// isLast does not take a short page for the end: a service may cap its pages below what was asked.
func (c *caller) isLast(p *pass, page page) bool {
	switch {
	case page.IsLast || c.endpoint.Paging == "none":
		return true
	case c.endpoint.FollowsCursor():
		return page.Cursor == ""
	}
	return page.Rows == 0 || p.HasItsTotal()
}

// isNews says whether a page holds a record that a pass lacks.
// One that cannot be read counts, so that it fails when it is added.
func (c *caller) isNews(p *pass, page page) bool {
	probe := &pass{Observation: feed.NewObservation(c.endpoint, c.run, feed.API, p.At, p.Window)}
	defer probe.Close()
	return probe.add(page, "") != nil || slices.ContainsFunc(probe.Keys(), func(key string) bool {
		_, known := p.Find(key)
		return !known
	})
}

// endByRepeat judges a page that has nothing new, and gives the cursor that it was asked with. Some services end a
// list so. But so does one that ignores page_param, or whose cursor is a field that a whole page has in common.
func (c *caller) endByRepeat(ctx context.Context, p *pass, params map[string]any, page page) (err error) {
	hasEnded := page.Rows == 0 || page.Rows < p.LargestPage || p.HasItsTotal()
	switch {
	case hasEnded || c.endpoint.CursorIsInRecords():
	case p.Pages > 1:
		hasEnded = true
	default:
		if hasEnded, err = c.cursorTurnsPages(ctx, p, params); err != nil {
			return err
		}
	}
	if !hasEnded {
		p.Incomplete = pagingHasNoEffect
	}
	p.End()
	p.Judge()
	return nil
}

// cursorTurnsPages says whether page_param works, for a list of one page.
// It asks for one record fewer, and then with that page's cursor for the rest.
func (c *caller) cursorTurnsPages(ctx context.Context, p *pass, params map[string]any) (bool, error) {
	if p.Rows == 1 {
		return c.endpoint.Source.SizeParam != "" && c.pageSize() > 1, nil
	}
	shorter, err := c.shorterPage(ctx, p, params)
	if err != nil || shorter.Cursor == "" || shorter.Rows >= p.Rows {
		return false, err
	}
	rest, err := c.callPage(ctx, params, p.Batch, shorter.Cursor)
	return rest.Rows == p.Rows-shorter.Rows, err
}

// checkEnd marks a list incomplete unless its last page really ends it.
//
// An only page with no cursor may be the whole list, or all that a wrong cursor_path lets us see, and its size
// does not tell: a service may cap its pages. So one record fewer is asked for, which must bring a cursor.
func (c *caller) checkEnd(ctx context.Context, p *pass, params map[string]any) error {
	if p.EndIsAmbiguous() {
		switch shorter, err := c.shorterPage(ctx, p, params); {
		case err != nil:
			return err
		case shorter.Cursor != "":
			p.CursorResolves = true
		case !shorter.isVoid && shorter.Rows < p.Rows:
			p.RefuseCursorPath()
		}
	}
	p.JudgeEnd(c.pageSize())
	return nil
}

// shorterPage asks for a list's only page again, less one record. It is void if the service takes no such size.
func (c *caller) shorterPage(ctx context.Context, p *pass, params map[string]any) (page, error) {
	if c.endpoint.Source.SizeParam == "" || p.Rows < 2 {
		return noRecords, nil
	}
	params = maps.Clone(params)
	params[c.endpoint.Source.SizeParam] = p.Rows - 1
	shorter, err := c.call(ctx, question{params: params})
	if err != nil && window.KindOf(err) == window.KindPermanent {
		return noRecords, nil
	}
	return shorter, err
}

// callPage asks for the page after those read, to which a cursor may lead.
func (c *caller) callPage(ctx context.Context, params map[string]any, read *feed.Batch, cursor string) (page, error) {
	e, q := c.endpoint, question{params: maps.Clone(params)}
	switch s := e.Source; {
	case e.Paging == "page":
		q.params[s.PageParam] = s.FirstPage + read.Pages
	case e.Paging == "offset":
		q.params[s.PageParam] = read.Rows
	case cursor == "":
	case e.Paging == "link" || feed.IsAddress(cursor) && !e.CursorIsInRecords():
		q.address = cursor
	default:
		q.params[s.PageParam] = cursor
	}
	if e.Paging != "none" && e.Source.SizeParam != "" {
		q.params[e.Source.SizeParam] = c.pageSize()
	}
	return c.call(ctx, q)
}
