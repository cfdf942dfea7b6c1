package main

import (
	"context"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/queue"
)

type rebuildCommand struct {
	Pipeline string   `placeholder:"NAME" help:"Only this pipeline. Default: all."`
	StoreID  *int64   `placeholder:"N" help:"Only this site."`
	Tasks    []string `placeholder:"CODE" help:"Only these tasks. What reads them becomes stale."`
}

func (c *rebuildCommand) Run(ctx context.Context, a *app) error {
	pool, err := a.warehouse(ctx)
	if err != nil {
		return err
	}
	a.toResume = finishWithRun
	result, err := a.withWorker(ctx, pool, queue.Config{Handlers: handlers()}, func(worker *queue.Worker, show func(queue.Progress)) (queue.Result, error) {
		rows, _ := pool.Query(ctx, `
			select etl.rebuild(nullif($1, ''), $2, $3) where $1 <> '' or $2::bigint is not null or $3::text[] is not null
			union all
			select etl.rebuild(p.name) from meta.etl_pipeline as p
			where $1 = '' and $2 is null and $3 is null
				and exists (select from meta.etl_site as s where s.pipeline = p.name)
				and exists (select from meta.transforms as t where t.pipeline = p.name and t.enabled)`,
			c.Pipeline, c.StoreID, c.Tasks)
		requestIDs, err := pgx.CollectRows(rows, pgx.RowTo[int64])
		if err != nil {
			return queue.Result{}, err
		}
		return waitForAll(ctx, worker, requestIDs, show)
	})
	if err != nil {
		return err
	}
	return a.conclude(result)
}
