// Package sqltest runs tests written as .sql files, each in a transaction that is rolled back.
package sqltest

import (
	"context"
	"embed"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/pg/pgsession"
	"strata/sql/pg/script"
)

//go:embed helpers
var helpers embed.FS

// Summary is what became of some tests.
type Summary struct {
	Passed int       `json:"passed"`
	Failed int       `json:"failed"`
	Tests  []Outcome `json:"tests"`
	// Untried are the tasks whose reach could not be tried, as no rows at hand gave them a result.
	Untried []string `json:"untried,omitempty"`
}

// Outcome is what became of one test. Error is empty if it passed.
type Outcome struct {
	Test  string `json:"test"`
	Error string `json:"error,omitempty"`
}

// RunAll prepares a database and runs tests in it. It then tries the reach of each task that is not a shipped one.
// A test's failure is no error.
func RunAll(ctx context.Context, pool *pgxpool.Pool, tests []Test) (summary Summary, err error) {
	if err := Prepare(ctx, pool); err != nil {
		return summary, err
	}
	reaches, err := findReaches(ctx, pool)
	if err != nil {
		return summary, err
	}
	for _, test := range tests {
		outcome := Outcome{Test: test.Path}
		if err := test.run(ctx, pool, reaches.tryOnRows); err != nil {
			outcome.Error = err.Error()
		}
		summary.add(outcome)
	}
	if err := reaches.tryOnMadeUpRows(ctx, pool); err != nil {
		return summary, err
	}
	reaches.report(&summary)
	return summary, ctx.Err()
}

func (s *Summary) add(outcome Outcome) {
	if outcome.Error == "" {
		s.Passed++
	} else {
		s.Failed++
	}
	s.Tests = append(s.Tests, outcome)
}

// Prepare installs the helpers, in the schema "test", in a deployed database that will be thrown away.
func Prepare(ctx context.Context, pool *pgxpool.Pool) error {
	files, err := script.ReadDir(helpers, "helpers")
	if err != nil {
		return err
	}
	return pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error {
		// The helpers call one another, whatever their order.
		if _, err := tx.Exec(ctx, "create schema test; set local check_function_bodies = off"); err != nil {
			return err
		}
		return execute(ctx, tx, files...)
	})
}

// Run runs the test and undoes all it did. A failure is a *script.Error.
func (t Test) Run(ctx context.Context, pool *pgxpool.Pool) error {
	return t.run(ctx, pool, func(context.Context, pgx.Tx) error { return nil })
}

// run also calls afterwards, with the rows that a passing test has left.
func (t Test) run(ctx context.Context, pool *pgxpool.Pool, afterwards func(context.Context, pgx.Tx) error) error {
	if len(script.Split(t.Body)) == 0 {
		return &script.Error{Path: t.Path, Line: 1, Err: errors.New("the test has no statement")}
	}
	tx, err := pool.Begin(ctx)
	if err != nil {
		return err
	}
	err = pgsession.GuardValues(ctx, tx, func() error {
		if err := execute(ctx, tx, t.Fixtures...); err != nil {
			return err
		}
		return execute(ctx, tx, t.File)
	})
	if err == nil {
		err = afterwards(ctx, tx)
	}
	return errors.Join(err, tx.Rollback(ctx))
}

func execute(ctx context.Context, tx pgx.Tx, files ...script.File) error {
	for _, file := range files {
		statements := script.Split(file.Body)
		for i, statement := range statements {
			// A file that is also run from psql may wrap itself in a transaction.
			if i == 0 && strings.EqualFold(statement.Text, "begin") || i == len(statements)-1 && strings.EqualFold(statement.Text, "rollback") {
				continue
			}
			if statement.ControlsTransaction() {
				return statement.Locate(file.Path, errors.New("a test runs in one transaction, which is rolled back: remove this statement"))
			}
			if _, err := tx.Exec(ctx, statement.Text); err != nil {
				return statement.Locate(file.Path, err)
			}
		}
	}
	return nil
}
