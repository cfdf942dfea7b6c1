package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/deploy"
	"strata/sql/pg/localdb"
	"strata/sql/sqltest"
)

type testCommand struct {
	sourceFlags
	Paths []string `arg:"" optional:"" help:"Test files or folders. Default: tests/ of --dir or of the current folder, else the shipped tests."`
}

func (*testCommand) standalone() {}

func (c *testCommand) Run(ctx context.Context, a *app) error {
	// A folder without tests still has its tasks' reach tried.
	tests, noTests := c.find()
	if noTests != nil && len(c.Dir) == 0 {
		return usageError{noTests}
	}
	options, err := c.options(a)
	if err != nil {
		return err
	}
	var summary sqltest.Summary
	err = deploy.Scratch(ctx, options, func(_ *localdb.Cluster, pool *pgxpool.Pool) (err error) {
		summary, err = sqltest.RunAll(ctx, pool, tests)
		return err
	})
	if noTests != nil && summary.Failed == 0 {
		return usageError{noTests}
	} else if err != nil {
		return err
	}
	err = a.print(summary, func(w io.Writer) {
		for _, outcome := range summary.Tests {
			if outcome.Error == "" {
				fmt.Fprintln(w, "ok  ", outcome.Test)
			} else {
				fmt.Fprintf(w, "FAIL %s\n     %s\n", outcome.Test, strings.ReplaceAll(outcome.Error, "\n", "\n     "))
			}
		}
		for _, task := range summary.Untried {
			fmt.Fprintf(w, "?    the reach of %s was not tried: write a test that gives it rows on several days\n", task)
		}
		fmt.Fprintf(w, "%d passed, %d failed\n", summary.Passed, summary.Failed)
	})
	if err == nil && summary.Failed > 0 {
		return errReported
	}
	return err
}

// find reads the tests. Without --dir, it takes the pipelines that they lie in.
func (c *testCommand) find() ([]sqltest.Test, error) {
	paths := c.Paths
	if len(paths) == 0 {
		paths = c.Dir
	}
	if len(paths) == 0 {
		if !deploy.IsFolder(".") {
			return sqltest.Shipped(c.Pipelines)
		}
		paths = []string{"."}
	}
	inferDirs := len(c.Dir) == 0
	var tests []sqltest.Test
	for _, path := range paths {
		if deploy.IsFolder(path) {
			if inferDirs {
				c.Dir = append(c.Dir, filepath.Clean(path))
			}
			path = filepath.Join(path, "tests")
		}
		found, root, err := sqltest.Find(path)
		if err != nil {
			return nil, err
		}
		if dir := filepath.Join(root, ".."); inferDirs && deploy.IsFolder(dir) && !slices.Contains(c.Dir, dir) {
			c.Dir = append(c.Dir, dir)
		}
		tests = append(tests, found...)
	}
	return tests, nil
}
