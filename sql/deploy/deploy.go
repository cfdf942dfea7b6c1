// Package deploy installs and upgrades Strata's SQL: River's tables, goose migrations and procedures.
package deploy

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"

	"strata/sql/script"
)

// Words that Options.Pipelines takes besides the pipelines' names.
const (
	AllPipelines = "all"
	NoPipelines  = "none"
)

// Options say what to deploy. The zero value is the engine and every shipped pipeline.
type Options struct {
	Pipelines []string
	Logger    *slog.Logger
}

// Result says what a deploy did.
type Result struct{}

// Ensure sets up an empty database.
func Ensure(ctx context.Context, pool *pgxpool.Pool, logger *slog.Logger) error {
	_, err := Run(ctx, pool, Options{Logger: logger})
	return err
}

// Run deploys.
func Run(ctx context.Context, pool *pgxpool.Pool, options Options) (Result, error) {
	sources, err := shipped()
	if err != nil {
		return Result{}, err
	}
	if slices.Contains(options.Pipelines, NoPipelines) {
		sources = sources[:1]
	}
	conn, err := pgx.ConnectConfig(ctx, pool.Config().ConnConfig)
	if err != nil {
		return Result{}, err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "select pg_advisory_lock(hashtext('strata deploy')); create schema if not exists meta; create schema if not exists river"); err != nil {
		return Result{}, err
	}
	river, err := rivermigrate.New(riverpgxv5.New(pool), &rivermigrate.Config{Schema: "river", Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return Result{}, err
	}
	if _, err := river.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return Result{}, err
	}
	db := stdlib.OpenDB(*pool.Config().ConnConfig)
	defer db.Close()
	for _, source := range sources {
		fsys := fstest.MapFS{}
		for _, file := range source.Migrations {
			fsys[path.Base(file.Path)] = &fstest.MapFile{Data: []byte(file.Body)}
		}
		provider, err := goose.NewProvider(goose.DialectPostgres, db, fsys, goose.WithTableName("meta.goose_"+source.Name))
		if errors.Is(err, goose.ErrNoMigrations) {
			continue
		} else if err != nil {
			return Result{}, err
		}
		if _, err := provider.Up(ctx); err != nil {
			return Result{}, fmt.Errorf("migrations/%s: %w", source.Name, err)
		}
	}
	return Result{}, pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, "set local strata.deploying = on"); err != nil {
			return err
		}
		for _, source := range sources {
			if err := install(ctx, tx, source.Procedures); err != nil {
				return err
			}
		}
		_, err := tx.Exec(ctx, "do $$ begin if to_regproc('meta.link_tasks') is not null then perform meta.link_tasks(); end if; end $$")
		return err
	})
}

func install(ctx context.Context, tx pgx.Tx, files []script.File) error {
	var waiting []script.File
	var failures []error
	for _, file := range files {
		err := pgx.BeginFunc(ctx, tx, func(tx pgx.Tx) error {
			for _, statement := range script.Split(file.Body) {
				if _, err := tx.Exec(ctx, statement.Text); err != nil {
					return statement.Locate(file.Path, err)
				}
			}
			return nil
		})
		if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && strings.Contains("42P01 42883 42704 42703 3F000", pgErr.Code) {
			waiting, failures = append(waiting, file), append(failures, err)
		} else if err != nil {
			return err
		}
	}
	if len(waiting) == len(files) {
		return errors.Join(failures...)
	}
	return install(ctx, tx, waiting)
}
