package queue

import (
	"context"
	"log/slog"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

// schema holds River's tables. The engine's SQL reaches them through procedures/engine/river alone.
const schema = "river"

func migrator(pool *pgxpool.Pool) (*rivermigrate.Migrator[pgx.Tx], error) {
	return rivermigrate.New(riverpgxv5.New(pool), &rivermigrate.Config{Schema: schema, Logger: slog.New(slog.DiscardHandler)})
}

// Migrate creates or upgrades River's tables.
func Migrate(ctx context.Context, pool *pgxpool.Pool) error {
	river, err := migrator(pool)
	if err != nil {
		return err
	}
	if _, err := pool.Exec(ctx, "create schema if not exists "+schema); err != nil {
		return err
	}
	_, err = river.Migrate(ctx, rivermigrate.DirectionUp, nil)
	return err
}

// LastMigration is the number of the last of River's migrations that this program has.
func LastMigration() (int, error) {
	river, err := migrator(nil)
	if err != nil {
		return 0, err
	}
	return len(river.AllVersions()), nil
}

// rowQuerier is a connection or a pool.
type rowQuerier interface {
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// AppliedMigration is the number of the last of River's migrations that a database has, or nil if it has no River.
func AppliedMigration(ctx context.Context, db rowQuerier) (version *int, err error) {
	const table = schema + ".river_migration"
	var exists bool
	if err = db.QueryRow(ctx, "select to_regclass($1) is not null", table).Scan(&exists); err == nil && exists {
		err = db.QueryRow(ctx, "select coalesce(max(version), 0) from "+table).Scan(&version)
	}
	return version, err
}
