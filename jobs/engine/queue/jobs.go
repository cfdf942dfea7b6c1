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
	err := planSite(ctx, w.windows,
		"select set_config('synchronous_commit', 'off', true), meta.plan($1, $2) where meta.try_lock_site($1, $2)", job.Args)
	if ctx.Err() != nil {
		return river.JobSnooze(0)
	}
	return w.notePlanning(job.Args, err)
}

// planSite runs a statement that plans a site, after turning what was logged before its new requests into marks.
func planSite(ctx context.Context, db window.DB, statement string, site planArgs) error {
	_, err := db.Exec(ctx, "call meta.admit_requests($1)", site.Pipeline)
	if err == nil {
		_, err = db.Exec(ctx, statement, site.Pipeline, site.SiteID)
	}
	return err
}

// notePlanning keeps an error that planning a site will meet again, so that
// whoever waits for a request there is told and does not wait for ever.
func (w *Worker) notePlanning(site planArgs, err error) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if err != nil && window.KindOf(err) == window.KindPermanent {
		w.unplannable[site] = err
	} else {
		delete(w.unplannable, site)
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

	details, err := w.claim(ctx, job)
	if err != nil {
		if ctx.Err() != nil {
			return river.JobSnooze(0)
		}
		w.config.Logger.Warn("could not start a window", "run_id", job.Args.RunID, "error", pgerror.Describe(err))
		return river.JobSnooze(time.Second)
	}
	if details == nil {
		return nil
	}

	began := time.Now()
	run, err := window.ParseRun(details)
	if err == nil {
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
	return w.recordFailure(run, err, kind)
}

// claim waits until the limits on running windows allow this one. It returns
// nil if the job's run has ended or belongs to another job by now.
func (w *Worker) claim(ctx context.Context, job *river.Job[windowArgs]) ([]byte, error) {
	for {
		changed := w.nextChange()
		var details []byte
		err := w.windows.QueryRow(ctx, "select meta.claim_run($1, $2, $3)", job.Args.RunID, job.ID, w.id).Scan(&details)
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

// recordFailure keeps trying through a restart of the database, and tells River what comes next.
func (w *Worker) recordFailure(run window.Run, cause error, kind window.Kind) error {
	for {
		wait, again, err := window.Fail(w.alive, w.windows, run, cause, kind)
		if err == nil {
			if kind != window.KindInterrupted {
				w.config.Logger.Warn("window failed", append(logFields(run), "error", pgerror.Describe(cause), "will_retry", again)...)
			}
			if again {
				return river.JobSnooze(wait)
			}
			return river.JobCancel(cause)
		}
		w.config.Logger.Warn("could not record a failure", append(logFields(run), "error", pgerror.Describe(err))...)
		if window.KindOf(err) != window.KindTransient || !window.Sleep(w.alive, time.Second) {
			return river.JobCancel(cause) // The reaper gives the run a new job.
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
