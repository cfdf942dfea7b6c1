package main

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/cmd/internal/cli/report"
	"strata/jobs/engine/queue"
)

// serveDemo fills every page, and keeps the simulated API up so that backfills and schedules work.
// A load that fails is for the console to show.
func serveDemo(ctx context.Context, a *app, pool *pgxpool.Pool, server *consoleServer) error {
	var loads [2]demoResult
	for i, pipeline := range []string{"feiqiu", "behavior"} {
		load, err := demos[pipeline](ctx, a, pool)
		if err != nil {
			return err
		} else if ctx.Err() != nil {
			return a.conclude(load.Request)
		}
		report.Problems(a.stderr, load.Request.Problems)
		if loads[i] = load; !a.json {
			fmt.Fprintf(a.stdout, "%s\n%s\n\n", load.Title, describeLoad(load.Request))
		}
	}
	fetcher := loads[0].fetcher
	worker, err := queue.Start(ctx, pool, queue.Config{
		Handlers: handlersWith(fetcher), Resident: true, Logger: a.logger,
		Queues: func(ctx context.Context) ([]string, error) { return fetcher.Queues(ctx, pool) },
	})
	if err != nil {
		return err
	}
	defer worker.Stop()
	return server.serve(ctx, a, pool, worker)
}
