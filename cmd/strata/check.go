package main

import (
	"context"
	"io"

	"strata/cmd/internal/cli/report"
	"strata/jobs/engine/monitor"
)

type checkCommand struct {
	Pipeline string   `placeholder:"NAME" help:"Only this pipeline. Default: all."`
	StoreID  *int64   `placeholder:"N" help:"Only this site."`
	Tasks    []string `placeholder:"CODE" help:"Only the checks of these tasks."`
	Start    string   `name:"window-start" placeholder:"WHEN" help:"The first date or time to check. Default: all that is loaded."`
	End      string   `name:"window-end" placeholder:"WHEN" help:"The first date or time after those."`
	Strict   bool     `help:"Exit with status 1 on a warning too."`
}

func (c *checkCommand) Run(ctx context.Context, a *app) error {
	pool, err := a.warehouse(ctx)
	if err != nil {
		return err
	}
	checks, err := monitor.RunChecks(ctx, pool, monitor.Scope{Pipeline: c.Pipeline, SiteID: c.StoreID, Tasks: c.Tasks, Start: c.Start, End: c.End})
	if err != nil {
		return asUsage(err)
	}
	if err := a.webhook.Deliver(ctx, pool); err != nil {
		a.logger.Error("alerting failed", "error", err)
	}
	if err := a.print(checks, func(w io.Writer) { report.Checks(w, checks) }); err != nil {
		return err
	}
	if checks.Failed > 0 || c.Strict && checks.Warned > 0 {
		return errReported
	}
	return nil
}
