package queue

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
)

// Request holds the arguments of etl.enqueue. Every field may be left empty.
type Request struct {
	Pipeline string
	SiteID   *int64
	Tasks    []string
	Flow     string
	Layers   []string
	// Start and End are dates or times, read in each site's calendar.
	Start, End string
	Mode       string
	Params     window.Params

	// Inputs are files for this process to land, in order. With any, nothing is fetched.
	Inputs []Input

	// AddSites sets up SiteID and the inputs' sites if they are new, and if the request is accepted.
	AddSites bool

	// DryRun tells [RunHere] that its transaction will be rolled back, so it leaves the log of changes to others.
	DryRun bool

	// Progress, if set, is told how far the request is, some times a second.
	Progress func(Progress)
}

// Input becomes one run of a source task, whose handler gets Input as JSON.
type Input struct {
	Task   string `json:"task"`
	SiteID int64  `json:"site_id"`
	Input  any    `json:"input"`
	// Early starts it before other tasks' inputs, so that a large file is not the last one running.
	Early bool `json:"early"`
}

// Progress counts windows. Total grows as tasks are planned.
type Progress struct {
	Done, Total, Records int64
	Running              string
}

// enqueue sends the request's fetches and files to the named queue.
func (r Request) enqueue(ctx context.Context, db window.DB, queue string) (id int64, err error) {
	var params, inputs []byte
	if r.Params != nil {
		params, err = json.Marshal(r.Params)
	}
	if len(r.Inputs) > 0 && err == nil {
		inputs, err = json.Marshal(r.Inputs)
	}
	if err != nil {
		return 0, err
	}
	err = db.QueryRow(ctx, `
		select meta.enqueue(nullif($1, ''), $2, $3, nullif($4, ''), $5, nullif($6, ''), nullif($7, ''), nullif($8, ''),
			nullif($9, '')::jsonb, $10, nullif($11, '')::jsonb, $12)`,
		r.Pipeline, r.SiteID, r.Tasks, r.Flow, r.Layers, r.Start, r.End, r.Mode, string(params), queue, string(inputs), r.AddSites).Scan(&id)
	return id, err
}

// Run enqueues a request and waits for it. Its fetches and files stay with
// this worker. The error is about waiting; how the work went is in the result.
func (w *Worker) Run(ctx context.Context, request Request) (Result, error) {
	var id int64
	err := pgx.BeginFunc(ctx, w.windows, func(tx pgx.Tx) (err error) {
		if id, err = request.enqueue(ctx, tx, w.private); err != nil {
			return err
		}
		if err := w.started(); err != nil {
			return fmt.Errorf("starting the worker: %w", err)
		}
		return nil
	})
	if err != nil {
		return Result{}, err
	}
	return w.Wait(ctx, id, request.Progress)
}

// Wait waits for a request to end, through a short outage of the database.
// If ctx ends first, it cancels the request.
func (w *Worker) Wait(ctx context.Context, id int64, progress func(Progress)) (Result, error) {
	const patience = time.Minute
	answered, reported := time.Now(), time.Now()
	for ctx.Err() == nil {
		changed := w.nextChange()
		var ended bool
		err := w.pool.QueryRow(ctx, "select outcome is not null from meta.etl_request where request_id = $1", id).Scan(&ended)
		if err == nil && !ended {
			err = w.planningError(ctx, id)
		}
		switch {
		case err == nil && ended:
			return ReadResult(context.WithoutCancel(ctx), w.windows, id)
		case err == nil:
			answered = time.Now()
		case errors.Is(err, pgx.ErrNoRows) || window.KindOf(err) != window.KindTransient || time.Since(answered) > patience:
			return Result{RequestID: id}, fmt.Errorf("waiting for request %d: %w", id, err)
		}
		if progress != nil && time.Since(reported) > 150*time.Millisecond {
			if p, err := w.readProgress(ctx, id); err == nil {
				progress(p)
			}
			reported = time.Now()
		}
		select {
		case <-ctx.Done():
		case <-changed:
			window.Sleep(ctx, 2*time.Millisecond) // Windows that end together need one look.
		case <-time.After(100 * time.Millisecond):
		}
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	if _, err := w.pool.Exec(ctx, "select etl.cancel($1)", id); err != nil {
		return Result{RequestID: id}, fmt.Errorf("cancelling request %d: %w", id, err)
	}
	return ReadResult(ctx, w.pool, id)
}

// planningError returns what keeps one of a request's sites from being planned, if even that could not be recorded.
func (w *Worker) planningError(ctx context.Context, id int64) error {
	w.mu.Lock()
	unplannable := maps.Clone(w.unplannable)
	w.mu.Unlock()
	for site, fault := range unplannable {
		if !fault.isUnrecorded {
			continue
		}
		var isOurs bool
		err := w.pool.QueryRow(ctx, "select exists (select from meta.open_requests where (request_id, pipeline, site_id) = ($1, $2, $3))",
			id, site.Pipeline, site.SiteID).Scan(&isOurs)
		if err != nil {
			return err
		} else if isOurs {
			return fmt.Errorf("site %d cannot be planned, so the request stays queued: %w", site.SiteID, fault.cause)
		}
	}
	return nil
}

func (w *Worker) readProgress(ctx context.Context, id int64) (p Progress, err error) {
	err = w.pool.QueryRow(ctx, `
		select count(finished_at), count(*) + (select coalesce(sum(cardinality(waiting)), 0) from meta.etl_request_site where request_id = $1),
			coalesce(sum(fetched_count), 0), coalesce(min(task_code) filter (where status = 'RUNNING'), '')
		from meta.etl_run where request_id = $1`, id).Scan(&p.Done, &p.Total, &p.Records, &p.Running)
	return p, err
}

// RunHere works a request inside tx, without River, and leaves it to the
// caller to roll back. The sites' workers wait until then.
func RunHere(ctx context.Context, tx pgx.Tx, handlers window.Handlers, request Request) (Result, error) {
	id, err := request.enqueue(ctx, tx, "here")
	if err != nil {
		return Result{}, err
	}
	if request.DryRun {
		if _, err := tx.Exec(ctx, "select meta.admit_here($1, p_is_dry_run => true)", id); err != nil {
			return Result{}, err
		}
	}
	if err := handlers.ExecuteRequest(ctx, tx, id); err != nil {
		return Result{}, err
	}
	result, err := ReadResult(ctx, tx, id)
	if err == nil && (result.Status == "queued" || result.Status == "running") {
		err = errors.New("another request has unfinished windows of the same tasks: try again when it is done")
	}
	return result, err
}
