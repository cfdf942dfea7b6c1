// Package queue carries the engine's runs on River: it works them, keeps a
// worker's claim on them alive, and recovers those of workers that died.
package queue

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"strata/jobs/engine/alert"
	"strata/jobs/engine/window"
	"strata/sql/pg/pgerror"
	"strata/sql/pg/pgsession"
)

const (
	// sourceWorkers is how many fetches or files one queue works at once.
	sourceWorkers = 4
	// shortStatements leaves a connection for the heartbeat while recovery, schedules and handlers wait for locks.
	shortStatements = 8
	// firstShortStatements is their number at first. River's listener takes one for good.
	firstShortStatements = 2
	// briefWork is how long a worker makes do with few connections. Most commands have ended by then.
	briefWork = 500 * time.Millisecond
	// pollInterval is how often a queue is searched for jobs of which no notification told.
	pollInterval = 250 * time.Millisecond
	// farewellTimeout is how long a worker that stops waits for a step that others can make up for.
	farewellTimeout = 2 * time.Second
)

// Config sets up a [Worker]. The zero value works SQL tasks only.
type Config struct {
	Handlers window.Handlers

	// Versions of the handlers come into force when the worker starts.
	Versions window.Versions

	// Queues lists the sources' queues that this process holds a token for. It
	// is asked again every few seconds. Nil: only its own requests' fetches.
	Queues func(ctx context.Context) ([]string, error)

	// Concurrency is how many transforms run at once. The default is one more than
	// the number of cores, since one is usually waiting for its commit or its next job.
	Concurrency int

	// RunsAtOnce says that [Worker.Run] comes next. That then writes its request while River
	// is still starting, and commits it only if River has started.
	RunsAtOnce bool

	// Resident workers also call the engine's tick hooks, which fire schedules.
	Resident bool

	// Webhook, if set, is sent the incidents that nobody has sent yet: each second
	// by a resident worker, and by any when it stops.
	Webhook *alert.Webhook

	// PollOnly does without LISTEN, which a transaction pooler does not carry.
	// Work then starts up to a quarter of a second late.
	PollOnly bool

	// Grace is how long Stop lets running windows go on. Those that it then
	// interrupts roll back and are left to the next worker. Default: none.
	Grace time.Duration

	// Logger defaults to none.
	Logger *slog.Logger
}

// Worker works the shared queues, and the requests that it enqueues itself.
type Worker struct {
	config  Config
	id      string
	private string
	client  *river.Client[pgx.Tx]
	// started waits until the client has started, or has failed to.
	started func() error

	// windows holds the windows' transactions, and pool all short statements, so
	// that a heartbeat never waits for a window. It is also quicker: a server
	// process spends tens of milliseconds on its first window, compiling and planning.
	windows, pool *pgxpool.Pool
	watchdog      *pgsession.Watchdog

	// alive ends when the worker has stopped working jobs.
	alive    context.Context
	die      context.CancelFunc
	routines sync.WaitGroup

	mu          sync.Mutex
	queues      []string
	held        map[int64]context.CancelCauseFunc
	unplannable map[planArgs]planningFault
	changed     chan struct{} // closed and replaced whenever a job ends
}

// Start starts a worker, on connections of its own to the pool's database.
// A resident one tries for a minute, since the server may be restarting.
func Start(ctx context.Context, pool *pgxpool.Pool, config Config) (*Worker, error) {
	for began := time.Now(); ; {
		w, err := start(ctx, pool, config)
		if err == nil || !config.Resident || window.KindOf(err) != window.KindTransient || time.Since(began) > time.Minute || !window.Sleep(ctx, time.Second) {
			return w, err
		}
	}
}

func start(ctx context.Context, pool *pgxpool.Pool, config Config) (*Worker, error) {
	config.Concurrency = cmp.Or(config.Concurrency, runtime.NumCPU()+1)
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	// Prepared statements are given up for a transaction pooler, on whose shared connections a LISTEN would linger.
	config.PollOnly = config.PollOnly || pool.Config().ConnConfig.DefaultQueryExecMode != pgx.QueryExecModeCacheStatement
	host, _ := os.Hostname()
	tag := strings.ToLower(rand.Text()[:12])
	w := &Worker{
		config:      config,
		id:          fmt.Sprintf("%.60s:%d:%s", host, os.Getpid(), tag),
		private:     "command_" + tag,
		held:        map[int64]context.CancelCauseFunc{},
		unplannable: map[planArgs]planningFault{},
		changed:     make(chan struct{}),
	}
	w.alive, w.die = context.WithCancel(context.WithoutCancel(ctx))

	settings := pool.Config()
	pgsession.ConfigureForWriting(settings)
	w.watchdog = pgsession.NewWatchdog(settings)
	var err error
	if w.windows, err = openPool(ctx, settings.Copy(), max(2, runtime.NumCPU()), config.Concurrency+sourceWorkers+1); err != nil {
		return nil, err
	}
	if w.pool, err = openPool(ctx, settings.Copy(), firstShortStatements, shortStatements); err != nil {
		return nil, err
	}
	if err := w.startClient(ctx); err != nil {
		w.die()
		w.pool.Close()
		w.windows.Close()
		return nil, fmt.Errorf("starting the worker: %w", err)
	}
	w.startUpkeep()
	return w, nil
}

func openPool(ctx context.Context, config *pgxpool.Config, firstSize, size int) (*pgxpool.Pool, error) {
	pgsession.StartSlowly(config, firstSize, briefWork)
	config.MaxConns = int32(min(size, 1000)) //nolint:gosec // bounded just here
	return pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
}

func (w *Worker) startClient(ctx context.Context) error {
	workers := river.NewWorkers()
	river.AddWorker(workers, &windowJobs{worker: w})
	river.AddWorker(workers, river.WorkFunc(w.plan))
	w.queues = []string{"plan", "window", w.private}

	var err error
	w.client, err = river.NewClient(riverpgxv5.New(w.pool), &river.Config{
		ID:     w.id,
		Schema: schema,
		Queues: map[string]river.QueueConfig{
			"plan":    {MaxWorkers: 2},
			"window":  {MaxWorkers: w.config.Concurrency},
			w.private: {MaxWorkers: sourceWorkers},
		},
		Workers:           workers,
		FetchCooldown:     time.Millisecond,
		FetchPollInterval: pollInterval,
		JobTimeout:        -1, // Tasks have their own limits, and the reaper finds dead workers.
		PollOnly:          w.config.PollOnly,
		ReindexerSchedule: river.NeverSchedule(),
		Logger:            slog.New(warningsOnly{w.config.Logger.Handler()}),
	})
	if err != nil {
		return err
	}
	if err := w.addQueues(ctx); err != nil {
		return err
	}
	w.started = sync.OnceValue(func() error { return w.client.Start(w.alive) })
	go w.started() //nolint:errcheck // whoever waits for it gets the error

	// The first heartbeat also opens and warms a connection for the windows, while River starts.
	err = errors.Join(w.beatOn(ctx, w.windows), w.config.Versions.Announce(ctx, w.windows, w.config.Handlers))
	if err != nil || !w.config.RunsAtOnce {
		err = errors.Join(err, w.started())
	}
	return err
}

// Stop ends the worker. No work is lost: what it interrupts stays queued.
func (w *Worker) Stop() {
	_ = w.started() // A client that failed to start has nothing to stop.
	grace, cancel := context.WithTimeout(w.alive, w.config.Grace)
	defer cancel()
	last, cancelLast := context.WithTimeout(w.alive, w.config.Grace+10*time.Second)
	defer cancelLast()
	if w.config.Grace == 0 || w.client.Stop(grace) != nil {
		if err := w.client.StopAndCancel(last); err != nil {
			w.config.Logger.Warn("stopped with windows unrecorded; another worker will redo them", "error", err)
		}
	}
	w.die()
	w.routines.Wait()
	w.retire()

	// A pool waits for its connections to come back, which a silent one may not.
	closed := make(chan struct{})
	go func() {
		w.pool.Close()
		w.windows.Close()
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(farewellTimeout):
	}
}

// retire does a stopped worker's last chores.
func (w *Worker) retire() {
	ctx, cancel := context.WithTimeout(context.Background(), 5*farewellTimeout)
	defer cancel()
	if err := w.config.Webhook.Deliver(ctx, w.pool); err != nil {
		w.config.Logger.Error("alerting failed", "error", pgerror.Describe(err))
	}

	// Whoever only runs commands has no resident worker to do this.
	if !w.config.Resident {
		if err := w.prune(ctx); err != nil {
			w.config.Logger.Warn("pruning history failed", "error", pgerror.Describe(err))
		}
	}

	ctx, cancel = context.WithTimeout(context.Background(), farewellTimeout)
	defer cancel()
	// Should this fail, the row ages out.
	_, _ = w.pool.Exec(ctx, "select meta.retire_worker($1, $2)", w.id, w.private)
}

// warningsOnly hides River's routine messages.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
