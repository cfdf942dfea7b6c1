package queue

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"strata/jobs/engine/window"
	"strata/sql/pg/pgerror"
)

const (
	// changeTick is how often a resident worker looks for changes to watched tables.
	changeTick = 200 * time.Millisecond
	// choreTimeout is the deadline of a chore's round. It is for what the watchdog cannot see, such as a held lock.
	choreTimeout = time.Minute
	// beatTimeout is shorter, since a beat that comes later is of no use.
	beatTimeout = 4 * time.Second
	// pruningTime is how long a round of pruning goes on, and so the most that it delays the end of a command.
	pruningTime = 3 * time.Second
)

var errDropped = errors.New("cancelled, or given to another worker")

// startUpkeep gives each chore a routine of its own, so that one that waits
// for a lock does not delay the heartbeat. meta.stranded_runs takes a worker
// for dead after four missed beats.
func (w *Worker) startUpkeep() {
	w.every(time.Second, "heartbeat", w.beat)
	w.every(time.Second, "looking for silent connections", w.dropSilent)
	w.every(time.Second, "recovery", w.reap)
	w.every(2*time.Second, "looking for tokens", w.addQueues)
	if w.config.Resident {
		w.every(time.Second, "alerting", func(ctx context.Context) error { return w.config.Webhook.Deliver(ctx, w.pool) })
		w.every(10*time.Second, "pruning history", w.prune)
		w.every(time.Second, "reviewing watches", w.watchTender())
		w.every(changeTick, "following changes", w.changeFollower())
		w.every(time.Second, "sampling windows", func(ctx context.Context) error {
			return w.gently(ctx, 19, "select meta.sample_windows()")
		})
		w.every(time.Second, "reviewing rights", func(ctx context.Context) error {
			return w.gently(ctx, 9, "select meta.try_review_rights()")
		})
		w.every(time.Second, "schedules", func(ctx context.Context) error {
			_, err := w.pool.Exec(ctx, "select meta.call_hooks('tick', now())")
			return err
		})
	}
}

// every repeats a chore until the worker stops, and logs each new failure once. A round that misses its deadline
// gives the next twice as long, so that one which only has much to do, such as a large log to read, gets through.
func (w *Worker) every(period time.Duration, name string, chore func(context.Context) error) {
	w.routines.Go(func() {
		var lastFailure string
		timeout := choreTimeout
		for window.Sleep(w.alive, period) {
			var failure string
			ctx, cancel := context.WithTimeout(w.alive, timeout)
			if err := withoutPanic(ctx, chore); err == nil {
				timeout = choreTimeout
			} else if errors.Is(ctx.Err(), context.DeadlineExceeded) {
				failure, timeout = "it did not end within "+timeout.String(), 2*timeout
			} else if w.alive.Err() == nil {
				failure = pgerror.Describe(err)
			}
			cancel()
			if failure != "" && failure != lastFailure {
				w.config.Logger.Warn(name+" failed; trying again", "error", failure)
			}
			lastFailure = failure
		}
	})
}

// withoutPanic makes an error of a panic, which would otherwise end the process and all its windows.
func withoutPanic(ctx context.Context, work func(context.Context) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = window.Panicked(cause)
		}
	}()
	return work(ctx)
}

// dropSilent closes silent connections. They seldom go silent alone, so the idle ones are then replaced too.
func (w *Worker) dropSilent(ctx context.Context) error {
	hasClosed, err := w.watchdog.Look(ctx)
	if hasClosed {
		w.config.Logger.Warn("a connection to the database went silent; connecting anew")
		w.pool.Reset()
		w.windows.Reset()
	}
	return err
}

// hold lists a job in the heartbeats until release is called. The context
// ends when the database says that the job is no longer wanted.
func (w *Worker) hold(ctx context.Context, jobID int64) (held context.Context, release func()) {
	held, drop := context.WithCancelCause(ctx)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.held[jobID] = drop
	return held, func() {
		drop(nil)
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.held, jobID)
		close(w.changed)
		w.changed = make(chan struct{})
	}
}

// nextChange returns a channel that is closed when this worker next ends a job.
func (w *Worker) nextChange() <-chan struct{} {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.changed
}

func (w *Worker) beat(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, beatTimeout)
	defer cancel()
	return w.beatOn(ctx, w.pool)
}

func (w *Worker) beatOn(ctx context.Context, db window.DB) error {
	w.mu.Lock()
	queues, jobIDs := slices.Clone(w.queues), slices.AppendSeq([]int64{}, maps.Keys(w.held))
	w.mu.Unlock()

	var unwanted []int64
	err := db.QueryRow(ctx, "select meta.heartbeat($1, $2, $3)", w.id, queues, jobIDs).Scan(&unwanted)

	w.mu.Lock()
	defer w.mu.Unlock()
	for _, jobID := range unwanted {
		if drop, ok := w.held[jobID]; ok {
			drop(errDropped)
		}
	}
	return err
}

// reap takes one site at a time, since it holds that site's lock.
func (w *Worker) reap(ctx context.Context) error {
	rows, _ := w.pool.Query(ctx, "select pipeline, site_id from meta.sites_to_reap()")
	sites, err := pgx.CollectRows(rows, pgx.RowToStructByPos[planArgs])
	for _, site := range sites {
		err = errors.Join(err, w.notePlanning(ctx, site, planSite(ctx, w.pool, "select meta.reap($1, $2)", site)))
	}
	return err
}

// prune deletes expired bookkeeping, a share at a time, until none is left or its time is up.
func (w *Worker) prune(ctx context.Context) error {
	for began, hasMore := time.Now(), true; hasMore && time.Since(began) < pruningTime; {
		if err := w.pool.QueryRow(ctx, "select meta.prune_some()").Scan(&hasMore); err != nil {
			return err
		}
	}
	return nil
}

// watchTender returns the chore that fits triggers and models to tables that have been altered.
func (w *Worker) watchTender() func(context.Context) error {
	var swept time.Time
	return func(ctx context.Context) error {
		sweeps := time.Since(swept) > 10*time.Second
		if sweeps {
			swept = time.Now()
		}
		return w.gently(ctx, 9, "call meta.tend_watches($1)", sweeps)
	}
}

// changeFollower returns the chore that reads the log. After one long round it soon looks again. While an application
// keeps them all long, it takes no more than a tenth of a processor from it.
func (w *Worker) changeFollower() func(context.Context) error {
	var previous time.Duration
	return func(ctx context.Context) error {
		began := time.Now()
		_, err := w.pool.Exec(ctx, "call meta.follow_changes()")
		took := time.Since(began)
		window.Sleep(ctx, min(2*took+7*min(took, previous), time.Minute))
		previous = took
		return err
	}
}

// gently runs a statement and then rests some times as long as that took, to leave the server to the application.
func (w *Worker) gently(ctx context.Context, restFactor int, statement string, args ...any) error {
	began := time.Now()
	_, err := w.pool.Exec(ctx, statement, args...)
	window.Sleep(ctx, min(time.Duration(restFactor)*time.Since(began), time.Minute))
	return err
}

func (w *Worker) addQueues(ctx context.Context) error {
	if w.config.Queues == nil {
		return nil
	}
	names, err := w.config.Queues(ctx)
	// Each site may have a token, and so a queue, of its own. Many share the polls of a few; new jobs wake them anyhow.
	config := river.QueueConfig{MaxWorkers: sourceWorkers, FetchPollInterval: pollInterval * time.Duration(1+len(names)/20)}
	for _, name := range names {
		// Only this function changes w.queues, so it may read without the lock.
		if slices.Contains(w.queues, name) {
			continue
		}
		if err := w.client.Queues().Add(name, config); err != nil {
			// River keeps a queue that it could not start, and would refuse to add it again.
			return errors.Join(err, w.client.Queues().Remove(ctx, name))
		}
		w.mu.Lock()
		w.queues = append(w.queues, name)
		w.mu.Unlock()
	}
	return err
}
