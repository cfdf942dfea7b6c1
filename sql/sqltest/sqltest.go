// Package sqltest runs tests written as .sql files, each in a transaction that is rolled back.
package sqltest

import (
	"context"
	"embed"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/pg/script"
)

//go:embed helpers
var helpers embed.FS

// Summary is what became of some tests.
type Summary struct {
	Passed int       `json:"passed"`
	Failed int       `json:"failed"`
	Tests  []Outcome `json:"tests"`
}

// Outcome is what became of one test. Error is empty if it passed.
type Outcome struct {
	Test  string `json:"test"`
	Error string `json:"error,omitempty"`
}

// RunAll prepares a database and runs tests in it. A test's failure is no error.
func RunAll(ctx context.Context, pool *pgxpool.Pool, tests []Test) (summary Summary, err error) {
	if err := Prepare(ctx, pool); err != nil {
		return summary, err
	}
	for _, test := range tests {
		outcome := Outcome{Test: test.Path}
		if err := test.Run(ctx, pool); err != nil {
			outcome.Error = err.Error()
			summary.Failed++
		} else {
			summary.Passed++
		}
		summary.Tests = append(summary.Tests, outcome)
	}
	return summary, ctx.Err()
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
	if len(script.Split(t.Body)) == 0 {
		return &script.Error{Path: t.Path, Line: 1, Err: errors.New("the test has no statement")}
	}
	tx, err := pool.Begin(ctx)
	if err != nil {
		return err
	}
	if err = execute(ctx, tx, t.Fixtures...); err == nil {
		err = execute(ctx, tx, t.File)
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
