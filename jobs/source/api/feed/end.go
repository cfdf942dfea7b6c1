package feed

import (
	"cmp"
	"fmt"
	"strings"
)

// A list is complete only on evidence of its end. This file weighs that evidence.

// HasItsTotal says whether as many records have come as the service reported.
func (o *Observation) HasItsTotal() bool { return o.Total != NoTotal && o.Rows >= o.Total }

// EndIsAmbiguous says whether the list's only page has records, no total, and nothing where its cursor would be.
// A service that leaves the cursor out of its last page answers so, and so does any if the declaration is wrong.
func (o *Observation) EndIsAmbiguous() bool {
	e, last := o.Endpoint, o.last
	return e.FollowsCursor() && !e.CursorIsInRecords() && last.cursorState == cursorAbsent && !o.CursorResolves &&
		!last.IsLast && last.Rows > 0 && o.Total == NoTotal
}

// MayHaveEnded says whether a "not found" for the next page is taken for the list's end. Where the last page gave
// the way to it, the cursor may have expired instead, unless that page was a short one.
func (o *Observation) MayHaveEnded() bool {
	wasPromised := o.Endpoint.FollowsCursor() || o.last.Signs.Link != ""
	return o.Pages > 0 && o.last.moreAt == "" && (!wasPromised || o.HasItsTotal() || o.last.Rows < o.LargestPage)
}

// SaysNothing says whether a reply has null in place of its list, and no word on whether that is the end.
func (r Reply) SaysNothing() bool {
	return !r.found && r.Total == NoTotal && !r.IsLast && r.Signs.Flag == "" && r.Cursor == ""
}

// End notes that the service has nothing after the pages so far.
func (o *Observation) End() {
	if o.last.moreAt != "" && !o.HasItsTotal() {
		o.Incomplete = fmt.Sprintf("a page said at %q that more follow, but none came", o.last.moreAt)
	}
}

// JudgeEnd marks the list incomplete unless its last page shows that it has ended.
// pageSize is the number of records that was asked for.
func (o *Observation) JudgeEnd(pageSize int) {
	e, last := o.Endpoint, o.last
	switch {
	case o.HasItsTotal() || last.IsLast:
	case e.Paging == "none" && last.cursorState == cursorGiven:
		o.Incomplete = fmt.Sprintf("paging is none, but the reply has a next cursor at cursor_path %q: %s",
			e.Source.CursorPath, e.Correction("paging"))
	case e.Paging == "none" && (last.moreAt != "" || last.Signs.Link != ""):
		o.Incomplete = fmt.Sprintf("paging is none, but %s says that more pages follow: %s",
			cmp.Or(last.moreAt, last.Signs.Link), e.Correction("paging"))
	case e.CursorIsInRecords() && last.Rows > 0:
		o.Incomplete = fmt.Sprintf("nothing shows that the list has ended: its last record should have the next "+
			"cursor in cursor_field %q", e.Source.CursorField)
	case !e.FollowsCursor() || e.CursorIsInRecords():
		o.End()
	case last.cursorState == cursorGiven:
		o.Incomplete = "the last page has a next cursor at " + e.cursorPlace()
	case last.cursorState == cursorUnusable, last.moreAt != "", last.Signs.Link != "" && last.Rows > 0,
		last.cursorState == cursorAbsent && !o.CursorResolves && o.Total != NoTotal,
		o.EndIsAmbiguous() && (last.Rows >= pageSize || last.Signs.Cursor != ""):
		o.RefuseCursorPath()
	}
}

// RefuseCursorPath marks the list incomplete because its replies have no cursor where the source says.
func (o *Observation) RefuseCursorPath() {
	e := o.Endpoint
	o.Incomplete = fmt.Sprintf("nothing shows that the list has ended, and the reply has no next page at "+
		"%s. Besides its records it has: %s. If the list has no pages, set the endpoint's paging to none; "+
		"otherwise: update meta.etl_source set cursor_path = '...' where source = '%s'",
		e.cursorPlace(), cmp.Or(strings.Join(o.last.paths, ", "), "nothing"), e.Source.Name)
}

func (e *Endpoint) cursorPlace() string {
	if e.Source.CursorPath == "" {
		return LinkHeader
	}
	return fmt.Sprintf("cursor_path %q", e.Source.CursorPath)
}
