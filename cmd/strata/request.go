package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/cmd/internal/cli/progress"
	"strata/cmd/internal/cli/report"
	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
	"strata/sql/pg/pgerror"
)

// work starts a worker, has it see one request through under a progress bar, and stops it.
func (a *app) work(ctx context.Context, pool *pgxpool.Pool, handlers window.Handlers, request queue.Request) (queue.Result, error) {
	config := queue.Config{Handlers: handlers, RunsAtOnce: true}
	return a.withWorker(ctx, pool, config, func(worker *queue.Worker, show func(queue.Progress)) (queue.Result, error) {
		if request.Progress == nil {
			request.Progress = show
		}
		return worker.Run(ctx, request)
	})
}

func (a *app) withWorker(ctx context.Context, pool *pgxpool.Pool, config queue.Config,
	use func(*queue.Worker, func(queue.Progress)) (queue.Result, error),
) (queue.Result, error) {
	config.Versions, config.Webhook, config.Logger = stepVersions(), a.webhook, a.logger
	worker, err := queue.Start(ctx, pool, config)
	if err != nil {
		return queue.Result{}, err
	}
	defer worker.Stop()

	var bar *progress.Bar
	defer func() { bar.Close() }()
	var show func(queue.Progress)
	if progress.IsTerminal(a.stderr) {
		show = func(p queue.Progress) {
			if bar == nil {
				bar = progress.New(a.stderr, "Working")
			}
			bar.Set(p.Done, p.Total, fmt.Sprintf("%d/%d  %s  %s", p.Done, p.Total, report.Count(p.Records, "record"), p.Running))
		}
	}
	result, err := use(worker, show)
	return result, asUsage(err)
}

// asUsage makes wrong usage of an error in which the engine refuses an argument.
func asUsage(err error) error {
	if code := pgerror.Code(err); strings.HasPrefix(code, "22") || code == "23514" {
		return usageError{err}
	}
	return err
}

// conclude prints a request's result, and returns an error unless it succeeded.
func (a *app) conclude(result queue.Result) error {
	return a.concludeWith(result, result, func(io.Writer) {})
}

// concludeWith is conclude for a command that has more to say: value is its JSON, and more adds to the text.
func (a *app) concludeWith(result queue.Result, value any, more func(io.Writer)) error {
	err := a.print(value, func(w io.Writer) {
		report.Result(w, result)
		more(w)
	})
	report.Problems(a.stderr, result.Problems)
	if result.Status == "cancelled" {
		fmt.Fprintln(a.stderr, "Cancelled. Finished windows are kept.", cmp.Or(a.toResume, "To resume, run the same command again."))
	}
	if result.Status != "succeeded" {
		return errReported
	}
	return err
}

// choosePipeline returns the pipeline that etl.enqueue would take these arguments to mean.
func choosePipeline(ctx context.Context, db window.DB, named string, tasks []string, siteID *int64) (pipeline string, err error) {
	err = db.QueryRow(ctx, "select meta.choose_pipeline(nullif($1, ''), $2, $3)", named, tasks, siteID).Scan(&pipeline)
	return pipeline, asUsage(err)
}

// waitForAll joins the results of requests that run side by side.
func waitForAll(ctx context.Context, worker *queue.Worker, requestIDs []int64, show func(queue.Progress)) (all queue.Result, err error) {
	all.Status = "succeeded"
	for _, id := range requestIDs {
		result, waitErr := worker.Wait(ctx, id, show)
		all, err = all.Add(result), errors.Join(err, waitErr)
	}
	return all, err
}
