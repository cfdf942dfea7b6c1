package main

import (
	"context"
	"errors"
	"io"

	"strata/cmd/internal/cli/report"
	"strata/jobs/engine/monitor"
	"strata/sql/pg/pgerror"
)

type statusCommand struct {
	Pipeline string `placeholder:"NAME" help:"Only this pipeline."`
	StoreID  *int64 `placeholder:"N" help:"Only this site."`
}

// Run only reads, so an enqueuer may use it, and it sets nothing up.
func (c *statusCommand) Run(ctx context.Context, a *app) error {
	pool, err := a.connect(ctx)
	if err != nil {
		return err
	}
	status, err := monitor.ReadStatus(ctx, pool, c.Pipeline, c.StoreID)
	if pgerror.Code(err) == "42P01" {
		return errors.New("this database holds no warehouse yet: strata deploy or strata run sets one up")
	} else if err != nil {
		return err
	}
	if len(status.Sites) == 0 && (c.Pipeline != "" || c.StoreID != nil) {
		return usagef("there is no such site: strata status, with no flags, lists them")
	}
	return a.print(status, func(w io.Writer) { report.Status(w, status) })
}
