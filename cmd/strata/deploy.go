package main

import (
	"context"
	"errors"
	"io"
	"time"

	"strata/cmd/internal/cli/config"
	"strata/cmd/internal/cli/report"
	"strata/sql/deploy"
)

// sourceFlags choose the SQL to deploy.
type sourceFlags struct {
	Dir       []string `placeholder:"DIR" sep:"none" help:"A folder of your own, with migrations/ and procedures/. May be repeated."`
	Pipelines []string `placeholder:"NAME" help:"Shipped pipelines: ${pipelines}, all or none. Default: all."`
}

func (f sourceFlags) options(a *app) (deploy.Options, error) {
	options := deploy.Options{Pipelines: f.Pipelines, Logger: a.setupLogger()}
	if err := deploy.CheckPipelines(f.Pipelines); err != nil {
		return options, usagef("--pipelines: %w", err)
	}
	for _, dir := range f.Dir {
		folder, err := deploy.ReadFolder(dir)
		if errors.Is(err, deploy.ErrNotAPipeline) {
			return options, usageError{err}
		} else if err != nil {
			return options, err
		}
		options.Folders = append(options.Folders, folder)
	}
	return options, nil
}

type deployCommand struct {
	sourceFlags
	Rollback       bool          `help:"Restore the previous set of procedures. Migrations stay."`
	RestateFrom    string        `placeholder:"DATE" default:"all" help:"From which day a changed task's results become stale: a date, all (the default) or none."`
	OverwriteDrift bool          `help:"Discard hot fixes that were made in the database."`
	Citus          bool          `help:"Distribute the shipped pipelines that have sites over a Citus cluster by site. Later deploys remember it."`
	TestedOn       string        `placeholder:"URL" help:"For a database labelled PRD: the TEST database that has run these procedures."`
	Wait           time.Duration `placeholder:"TIME" help:"How long to wait for other deploys and running windows (default 10m), or to let a preview run (2m)."`

	Plan        bool   `group:"Preview" help:"Change nothing: show what would change, and how the data would differ."`
	StoreID     *int64 `group:"Preview" placeholder:"N" help:"Preview only this site."`
	WindowStart string `group:"Preview" placeholder:"TIME" help:"Start of the window to preview. Default: 30 days before --window-end, or else the last 30 days that are built."`
	WindowEnd   string `group:"Preview" placeholder:"TIME" help:"Its end, which is not part of it. Default: the end of what is built."`
}

// Validate is called by the parser of the command line.
func (c *deployCommand) Validate() error {
	_, dateErr := time.Parse("2006-1-2", c.RestateFrom)
	switch {
	case dateErr != nil && c.RestateFrom != "all" && c.RestateFrom != "none":
		return errors.New("--restate-from takes a date such as 2026-03-01, all or none")
	case c.Rollback && len(c.Dir)+len(c.Pipelines) > 0:
		return errors.New("--rollback restores the whole previous set, so it takes no --dir or --pipelines")
	case !c.Plan && (c.StoreID != nil || c.WindowStart != "" || c.WindowEnd != ""):
		return errors.New("--store-id, --window-start and --window-end belong to --plan; to limit what is redone, use --restate-from")
	case c.Citus && (c.Plan || c.Rollback):
		return errors.New("--citus cannot be previewed or rolled back, so it takes no --plan or --rollback")
	case c.Wait < 0:
		return errors.New("--wait must be positive")
	}
	return nil
}

func (c *deployCommand) Run(ctx context.Context, a *app) error {
	options, err := c.options(a)
	if err != nil {
		return err
	}
	options.Rollback, options.RestateFrom, options.OverwriteDrift, options.Wait = c.Rollback, c.RestateFrom, c.OverwriteDrift, c.Wait
	options.Citus = c.Citus
	pool, err := a.connect(ctx)
	if err != nil {
		return err
	}
	if c.Plan {
		preview, err := deploy.Plan(ctx, pool, options, deploy.Window{SiteID: c.StoreID, Start: c.WindowStart, End: c.WindowEnd, Limit: c.Wait})
		if err != nil {
			return err
		}
		return a.print(preview, func(w io.Writer) { report.Preview(w, preview) })
	}

	if c.TestedOn != "" {
		target, _, err := config.Database{DSN: c.TestedOn}.Target()
		if err != nil {
			return usagef("--tested-on: %w", err)
		}
		if options.TestedOn, err = a.connectTo(ctx, target); err != nil {
			return err
		}
	}
	result, err := deploy.Run(ctx, pool, options)
	if err != nil {
		return err
	}
	return a.print(result, func(w io.Writer) { report.Deploy(w, result) })
}
