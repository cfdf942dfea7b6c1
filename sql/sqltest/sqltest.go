// Package sqltest runs tests written as .sql files, each in a transaction that is rolled back.
package sqltest

import (
	"context"
	"embed"
	"errors"
	"path"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/script"
)

//go:embed helpers
var helpers embed.FS

// Test is one file, and the fixtures that run before it.
type Test struct {
	script.File
	Fixtures []script.File
}

// Collect sorts files into tests and fixtures. A file whose name starts with "_" is a fixture:
// it runs before each test in its folder and below.
func Collect(files []script.File) (tests []Test) {
	isFixture := func(file script.File) bool { return strings.HasPrefix(path.Base(file.Path), "_") }
	for _, file := range files {
		if isFixture(file) {
			continue
		}
		test := Test{File: file}
		for _, other := range files {
			if dir, _ := path.Split(other.Path); isFixture(other) && strings.HasPrefix(file.Path, dir) {
				test.Fixtures = append(test.Fixtures, other)
			}
		}
		tests = append(tests, test)
	}
	return tests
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
