package main

import (
	"context"
	"fmt"
	"io"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/cmd/internal/cli/report"
	"strata/sql/deploy"
	"strata/sql/lint"
	"strata/sql/pg/localdb"
)

type lintCommand struct {
	sourceFlags
	Profile string `enum:"default,house" default:"default" placeholder:"NAME" help:"default, or house for the stricter naming and audit rules too."`
}

// Run checks the given folders and pipelines in a throw-away database, or else the warehouse as it is deployed.
func (c *lintCommand) Run(ctx context.Context, a *app) error {
	options, err := c.options(a)
	if err != nil {
		return err
	}
	if len(c.Dir)+len(c.Pipelines) > 0 {
		return deploy.Scratch(ctx, options, func(_ *localdb.Cluster, pool *pgxpool.Pool) error { return c.check(ctx, a, pool) })
	}
	pool, err := a.warehouse(ctx)
	if err != nil {
		return err
	}
	return c.check(ctx, a, pool)
}

func (c *lintCommand) check(ctx context.Context, a *app, pool *pgxpool.Pool) error {
	findings, err := lint.Run(ctx, pool, c.Profile == "house")
	if err != nil {
		return err
	}
	err = a.print(map[string]any{"findings": findings}, func(w io.Writer) {
		for _, f := range findings {
			fmt.Fprintln(w, report.Plain(fmt.Sprintf("%s: %s [%s]", f.Subject, f.Message, f.Rule)))
		}
		fmt.Fprintln(w, report.Count(int64(len(findings)), "finding"))
	})
	if err == nil && len(findings) > 0 {
		return errReported
	}
	return err
}
