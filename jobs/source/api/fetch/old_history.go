package fetch

import (
	"context"
	"errors"
	"fmt"
	"time"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

// refusedWindowError is a lasting error at a list's first page, which may be about the window that was asked for.
type refusedWindowError struct{ error }

func (e refusedWindowError) Unwrap() error { return e.error }

// listWhatIsOffered reads the run's list. If the service refuses a window that starts with the daily second look,
// it goes without that part, and the run is partial.
func (c *caller) listWhatIsOffered(ctx context.Context, db window.DB, r *result) error {
	refusal := c.list(ctx, db, r)
	if _, isRefused := errors.AsType[refusedWindowError](refusal); !isRefused || !c.endpoint.Windowed() {
		return refusal
	}
	var start *time.Time
	if err := db.QueryRow(ctx, "select meta.note_refusal($1)", c.run.ID).Scan(&start); err != nil {
		return err
	}
	if start == nil || start.Before(c.run.End) && c.endpoint.Kind == feed.Report { // A report's day cannot be cut.
		return refusal
	}
	r.outcome.Partial = true
	r.outcome.Note = fmt.Sprintf("the service refused a second look at the time before %s, "+
		"whose records stay as they are: %v", start.In(c.run.Zone).Format(time.DateTime), refusal)
	if !start.Before(c.run.End) {
		return nil
	}
	c.run.Start, c.isNarrowed = *start, true
	return c.list(ctx, db, r)
}
