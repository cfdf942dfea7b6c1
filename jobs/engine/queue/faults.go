package queue

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/riverqueue/river"

	"strata/jobs/engine/window"
	"strata/sql/pg/pgerror"
)

// This file is about errors in the engine's own steps: planning, starting a run and recording its failure.
// Each is tried a few times, and then ends its run or request with the error. Only an outage is waited out.
const (
	// permanentTries is more than one, since a step may meet a deploy that is half way through its migrations.
	permanentTries = 3
	transientTries = 8
	faultPause     = 500 * time.Millisecond
)

// isOutage says whether an error is of the database as a whole, or of another's lock, and so no fault of the step.
func isOutage(err error) bool {
	code := pgerror.Code(err)
	const tooManyConnections, lockNotAvailable = "53300", "55P03"
	for _, class := range []string{"08", "28", "57P", tooManyConnections, lockNotAvailable, pgerror.ReadOnly} {
		if strings.HasPrefix(code, class) {
			return true
		}
	}
	return code == "" && window.KindOf(err) == window.KindTransient && !pgerror.IsScan(err)
}

// isHopeless says whether a step that has failed so many times running, the last time with err, is to be given up.
func isHopeless(err error, failures int) bool {
	return failures >= transientTries || failures >= permanentTries && window.KindOf(err) != window.KindTransient
}

// persist repeats a step until it succeeds, is hopeless or ctx ends.
func persist(ctx context.Context, step func() error) error {
	for failures := 0; ; {
		err := withoutPanic(ctx, func(context.Context) error { return step() })
		if err == nil {
			return nil
		}
		if !isOutage(err) {
			failures++
		}
		if isHopeless(err, failures) || !window.Sleep(ctx, faultPause) {
			return err
		}
	}
}

// recordFailure records a failed attempt, through a restart of the database, and tells River what comes next.
func (w *Worker) recordFailure(job *river.Job[windowArgs], run window.Run, cause error, kind window.Kind) error {
	var wait time.Duration
	var again bool
	err := persist(w.alive, func() (err error) {
		wait, again, err = window.Fail(w.alive, w.windows, run, cause, kind)
		return err
	})
	if err != nil {
		return w.abandon(job, pgerror.Describe(cause)+"; recording that failed too: "+pgerror.Describe(err))
	}
	if kind != window.KindInterrupted {
		w.config.Logger.Warn("window failed",
			append(logFields(run), "error", pgerror.Describe(cause), "will_retry", again)...)
	}
	if again {
		return river.JobSnooze(wait)
	}
	return river.JobCancel(cause)
}

// abandon fails a job's run by the plainest means, when the usual ones have failed.
func (w *Worker) abandon(job *river.Job[windowArgs], message string) error {
	w.config.Logger.Warn("window failed", "run_id", job.Args.RunID, "error", message, "will_retry", false)
	err := persist(w.alive, func() error {
		_, err := w.windows.Exec(w.alive, "select meta.abandon_run($1, $2, $3)", job.Args.RunID, job.ID, message)
		return err
	})
	if err != nil {
		// The database takes no record at all, so recovery gives the run a new job.
		w.config.Logger.Error("could not record a failure", "run_id", job.Args.RunID, "error", pgerror.Describe(err))
	}
	return river.JobCancel(errors.New(message))
}

// planningFault counts how many times running a site could not be planned.
type planningFault struct {
	cause    error
	failures int
	// isUnrecorded says that its requests could not even be failed. Whoever waits for one must be told.
	isUnrecorded bool
}

// notePlanning takes the outcome of planning a site, and fails the site's requests once that is hopeless.
func (w *Worker) notePlanning(ctx context.Context, site planArgs, err error) error {
	if err != nil && isOutage(err) {
		return err
	}
	w.mu.Lock()
	fault := w.unplannable[site]
	w.mu.Unlock()

	fault.cause, fault.failures = err, fault.failures+1
	isOver := err == nil
	if !isOver && isHopeless(err, fault.failures) {
		_, unrecorded := w.pool.Exec(ctx, "select meta.abandon_requests($1, $2, $3)",
			site.Pipeline, site.SiteID, pgerror.Describe(err))
		isOver, fault.isUnrecorded = unrecorded == nil, unrecorded != nil && !isOutage(unrecorded)
	}

	w.mu.Lock()
	defer w.mu.Unlock()
	if isOver {
		delete(w.unplannable, site)
	} else {
		w.unplannable[site] = fault
	}
	return err
}
