package feed

import (
	"fmt"
	"time"

	"strata/jobs/engine/window"
)

// API is the origin of an observation that was fetched live.
const API = "api"

// Observation is what a source showed at one moment.
type Observation struct {
	*Batch
	At time.Time
	// Origin is [API], or the path of a file.
	Origin string
	// Window is what was asked for, without the padding. It is nil for a whole list, and for a bare file.
	Window *window.Span
	// Covered is the time that the observation vouches for, if it is complete.
	Covered *window.Span
	// Total is the number of records that the source reported.
	Total int

	// Incomplete says why records may be missing. Such an observation deletes and covers nothing.
	Incomplete string
	// Exhaustive says that a record which is not here is not in the source, so it may be deleted.
	Exhaustive bool
	// CursorResolves says that a reply had a cursor at cursor_path, so one without it is the last.
	CursorResolves bool

	// LargestPage is the most records that a page had.
	LargestPage int

	totalChanged bool
	// last is the newest page. rowsNoted is Rows as of that page.
	last      Reply
	rowsNoted int
}

// NewObservation starts an observation of a run's site. The caller closes it.
func NewObservation(e *Endpoint, run window.Run, origin string, at time.Time, asked *window.Span) *Observation {
	o := &Observation{
		Batch: NewBatch(e, run.SiteID, run.Zone), At: at, Origin: origin, Window: asked, Covered: asked, Total: NoTotal,
	}
	if e.Kind == Report && asked != nil {
		o.Day = asked.Start.In(run.Zone)
	}
	return o
}

// NotePage keeps track of the totals and cursors that the pages report.
func (o *Observation) NotePage(reply Reply) {
	o.Pages++
	reply.Rows, o.rowsNoted = o.Rows-o.rowsNoted, o.Rows // The reply has not counted those that AddAlike took.
	o.last, o.CursorResolves = reply, o.CursorResolves || reply.cursorState == cursorGiven
	o.LargestPage = max(o.LargestPage, reply.Rows)
	if reply.Total == NoTotal || reply.Rows == 0 && o.HasItsTotal() {
		return // Some services report no total past the last page.
	}
	o.totalChanged = o.totalChanged || o.Total != NoTotal && o.Total != reply.Total
	o.Total = reply.Total
	if o.Pages == 1 {
		o.expect(o.Total)
	}
}

// Judge compares the records with the total, once all pages of a list are in.
func (o *Observation) Judge() {
	distinct := o.Distinct() + o.Repeats
	switch {
	case o.Incomplete != "": // The first reason stands.
	case o.totalChanged:
		o.Incomplete = "the total changed between pages"
	case o.Total == NoTotal && distinct != o.Rows:
		o.Incomplete = "pages repeated records"
	case o.Total != NoTotal && distinct != o.Total && distinct+o.Children != o.Total:
		o.Incomplete = fmt.Sprintf("%d distinct records came of a reported total of %d", o.Distinct(), o.Total)
	}
	// A record without its key, or one sent twice, could stand in for any of the missing ones.
	o.Exhaustive = o.Incomplete == "" && o.Keyless+o.Repeats == 0 &&
		(o.Total != NoTotal || o.Endpoint.Source.TotalPath == "")
}
