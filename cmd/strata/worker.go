package main

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/jobs/engine/queue"
)

type workerCommand struct {
	Concurrency   int           `placeholder:"N" help:"Transforms to run at once. Default: one more than the number of cores."`
	Grace         time.Duration `default:"20s" help:"How long running windows may go on after a stop signal."`
	PollOnly      bool          `help:"Poll for work and do not LISTEN. Behind PgBouncer this is so anyway."`
	MetricsListen string        `placeholder:"ADDR" help:"Serve /healthz and Prometheus /metrics at this address, such as 127.0.0.1:9464."`
	API           apiFlags      `embed:"" group:"API"`
}

func (c *workerCommand) Run(ctx context.Context, a *app) error {
	a.logEveryWindow()
	pool, err := a.warehouse(ctx)
	if err != nil {
		return err
	}
	worker, err := c.start(ctx, a, pool)
	if err != nil {
		return err
	}
	defer worker.Stop()
	<-ctx.Done()
	a.logger.Info("stopping")
	return nil
}

// start starts a worker that stays: it fetches with the tokens it holds and fires schedules.
func (c *workerCommand) start(ctx context.Context, a *app, pool *pgxpool.Pool) (*queue.Worker, error) {
	if c.Concurrency < 0 || c.Grace < 0 {
		return nil, usagef("--concurrency and --grace cannot be negative")
	}
	pipeline, err := choosePipeline(ctx, pool, "", nil, nil)
	if err != nil && c.API.Token+c.API.Base != "" {
		return nil, err
	}
	fetcher, err := c.API.fetcher(pipeline)
	if err != nil {
		return nil, err
	}
	if c.MetricsListen != "" {
		if err := a.serveMonitor(ctx, pool, c.MetricsListen); err != nil {
			return nil, err
		}
	}
	worker, err := queue.Start(ctx, pool, queue.Config{
		Handlers:    handlersWith(fetcher),
		Versions:    stepVersions(),
		Queues:      func(ctx context.Context) ([]string, error) { return fetcher.Queues(ctx, pool) },
		Concurrency: c.Concurrency,
		Resident:    true,
		Webhook:     a.webhook,
		PollOnly:    c.PollOnly,
		Grace:       c.Grace,
		Logger:      a.logger,
	})
	if err == nil {
		a.logger.Info("worker started")
	}
	return worker, err
}
