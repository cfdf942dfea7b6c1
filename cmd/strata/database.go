package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/cmd/internal/cli/config"
	"strata/sql/deploy"
	"strata/sql/pg/localdb"
	"strata/sql/pg/pgsession"
)

// target returns the database that the settings name, or else starts the
// private local one, whose folder of programs it then returns too.
func (a *app) target(ctx context.Context) (target config.Target, bin string, err error) {
	target, named, err := a.database.Target()
	if err != nil {
		return target, "", usageError{err}
	} else if named {
		return target, "", nil
	}
	cluster, err := localdb.Start(ctx, localdb.Config{Logger: a.setupLogger()})
	if err != nil {
		return target, "", err
	}
	target.DSN, err = cluster.Database(ctx, "strata")
	return target, cluster.Bin, err
}

// connect opens the database as it is. The pool is closed when the command ends.
func (a *app) connect(ctx context.Context) (*pgxpool.Pool, error) {
	target, _, err := a.target(ctx)
	if err != nil {
		return nil, err
	}
	return a.connectTo(ctx, target)
}

func (a *app) connectTo(ctx context.Context, target config.Target) (*pgxpool.Pool, error) {
	if target.KeyPassword != "" {
		if err := os.Setenv("PGSSLPASSWORD", target.KeyPassword); err != nil { // pgx takes it no other way.
			return nil, err
		}
	}
	settings, err := pgxpool.ParseConfig(target.DSN)
	if err != nil {
		return nil, usagef("the database settings: %w", err)
	}
	conn := settings.ConnConfig
	conn.Password = cmp.Or(target.Password, conn.Password)
	conn.RuntimeParams["application_name"] = cmp.Or(conn.RuntimeParams["application_name"], "strata")
	conn.RuntimeParams["client_encoding"] = "UTF8"

	pool, err := pgsession.Open(ctx, settings)
	if err != nil {
		return nil, fmt.Errorf("cannot connect to the database %q on %s, port %d, as %s: %w. Check --pg-dsn, DATABASE_URL or the PG* variables",
			cmp.Or(conn.Database, conn.User), conn.Host, conn.Port, conn.User, rootCause(err))
	}
	a.onClose(pool.Close)
	return pool, nil
}

// rootCause picks the telling one of the errors of pgx's several tries at connecting.
func rootCause(err error) error {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr
	} else if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("it did not answer in time")
	}
	for {
		if many, ok := err.(interface{ Unwrap() []error }); ok { //nolint:errorlint // walks the chain itself
			err = many.Unwrap()[len(many.Unwrap())-1]
		} else if inner := errors.Unwrap(err); inner != nil {
			err = inner
		} else {
			return err
		}
	}
}

// warehouse opens the database, and sets it up if it is empty.
func (a *app) warehouse(ctx context.Context) (*pgxpool.Pool, error) {
	go deploy.Fingerprint() //nolint:errcheck // ready by the time the database answers; its user gets the error
	pool, err := a.connect(ctx)
	if err != nil {
		return nil, err
	}
	return pool, deploy.Ensure(ctx, pool, a.setupLogger())
}
