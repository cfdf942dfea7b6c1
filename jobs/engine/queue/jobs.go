package queue

import (
	"context"
	"errors"
	"time"

	"github.com/riverqueue/river"

	"strata/jobs/engine/window"
	"strata/sql/pg/pgerror"
)

// planArgs asks for a site's requests to be planned. meta.add_job writes it.
type planArgs struct {
	Pipeline string `json:"pipeline"`
	SiteID   int64  `json:"site_id"`
}

func (planArgs) Kind() string { return "plan" }

// windowArgs asks for a run to be worked. meta.add_job writes it.
type windowArgs struct {
	RunID int64 `json:"run_id"`
}

func (windowArgs) Kind() string { return "window" }

// plan does not wait for its commit to reach the disk: a plan lost in a crash
// is made again, and any window that follows from it flushes it first.
func (w *Worker) plan(ctx context.Context, job *river.Job[planArgs]) error {
	_, release := w.hold(ctx, job.ID)
	defer release()
	limited, cancel := context.WithTimeout(ctx, choreTimeout)
	defer cancel()
	const statement = `select set_config('synchronous_commit', 'off', true), meta.plan($1, $2)
		where meta.try_lock_site($1, $2)`
	err := planSite(limited, w.windows, statement, job.Args)
	if ctx.Err() != nil {
		return river.JobSnooze(0)
	}
	// The job is not tried again: recovery takes up any request that is left unplanned.
	if err = w.notePlanning(ctx, job.Args, err); err != nil {
		return river.JobCancel(err)
	}
	return nil
}

// planSite runs a statement that plans a site, after turning what was logged before its new requests into marks.
func planSite(ctx context.Context, db window.DB, statement string, site planArgs) error {
	_, err := db.Exec(ctx, "call meta.admit_requests($1)", site.Pipeline)
	if err == nil {
		_, err = db.Exec(ctx, statement, site.Pipeline, site.SiteID)
	}
	return err
}

type windowJobs struct {
	river.WorkerDefaults[windowArgs]
	worker *Worker
}

// Work makes one attempt at a run. The engine counts attempts and chooses the
// back-off, so River is told to snooze and not to retry by its own rules.
func (j *windowJobs) Work(ctx context.Context, job *river.Job[windowArgs]) error {
	w := j.worker
	ctx, release := w.hold(ctx, job.ID)
	defer release()

	var details []byte
	err := persist(ctx, func() (err error) {
		details, err = w.claim(ctx, job)
		return err
	})
	var run window.Run
	switch {
	case err != nil && ctx.Err() != nil:
		return river.JobSnooze(0)
	case err == nil && details == nil:
		return nil
	case err == nil:
		run, err = window.ParseRun(details)
	}
	if err != nil {
		return w.abandon(job, "could not be started: "+pgerror.Describe(err))
	}

	began := time.Now()
	if err = w.config.Versions.Check(run); err == nil {
		err = w.config.Handlers.Execute(ctx, w.windows, w.pool, run)
	}
	if err == nil {
		w.config.Logger.Info("window done", append(logFields(run), "took", time.Since(began).Round(time.Millisecond))...)
		return nil
	}
	if errors.Is(err, window.ErrSuperseded) {
		return river.JobCancel(err)
	}
	kind := window.KindOf(err)
	if ctx.Err() != nil {
		kind, err = window.KindInterrupted, errors.New("interrupted, and left to the next worker")
	}
	return w.recordFailure(job, run, err, kind)
}

// claim waits until the limits on running windows allow this one. It returns
// nil if the job's run has ended or belongs to another job by now.
func (w *Worker) claim(ctx context.Context, job *river.Job[windowArgs]) ([]byte, error) {
	for hasWaited := false; ; hasWaited = true {
		changed := w.nextChange()
		var details []byte
		err := w.windows.QueryRow(ctx, "select meta.claim_run($1, $2, $3, $4)", job.Args.RunID, job.ID, w.id, hasWaited).Scan(&details)
		if err != nil || string(details) != "{}" {
			return details, err
		}
		select {
		case <-ctx.Done():
		case <-changed:
		case <-time.After(50 * time.Millisecond):
		}
	}
}

func logFields(run window.Run) []any {
	fields := []any{"task", run.Task, "site_id", run.SiteID, "request_id", run.RequestID}
	if !run.Start.Equal(run.End) && run.Zone != nil {
		fields = append(fields, "from", window.FormatTime(run.Start.In(run.Zone), time.DateTime),
			"to", window.FormatTime(run.End.In(run.Zone), time.DateTime))
	}
	return fields
}
