package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/cmd/internal/cli/report"
	"strata/jobs/engine/queue"
	"strata/jobs/source/api/fetch"
)

// serveDemo fills every page, and keeps the simulated API up so that backfills and schedules work.
// A load that fails is for the console to show.
func serveDemo(ctx context.Context, a *app, pool *pgxpool.Pool, server *consoleServer) error {
	var fetcher *fetch.Fetcher
	for _, pipeline := range shippedPipelines() {
		load, err := pipeline.demo(ctx, a, pool)
		if err != nil {
			return err
		} else if ctx.Err() != nil {
			return a.conclude(load.Request)
		}
		report.Problems(a.stderr, load.Request.Problems)
		fetcher = cmp.Or(fetcher, load.fetcher)
		if !a.json {
			fmt.Fprintf(a.stdout, "%s\n%s\n\n", load.Title, describeLoad(load.Request))
		}
	}
	worker, err := queue.Start(ctx, pool, queue.Config{
		Handlers: handlersWith(fetcher), Versions: stepVersions(), Resident: true, Logger: a.logger,
		Queues: func(ctx context.Context) ([]string, error) { return fetcher.Queues(ctx, pool) },
	})
	if err != nil {
		return err
	}
	defer worker.Stop()
	return server.serve(ctx, a, pool, worker)
}
