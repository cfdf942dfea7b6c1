package deploy

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/pg/localdb"
)

// ScratchDatabase is the name of the database that Scratch makes.
const ScratchDatabase = "scratch"

// Scratch deploys into a throw-away server, calls use, and removes the server. Database settings in the environment are ignored.
func Scratch(ctx context.Context, options Options, use func(*localdb.Cluster, *pgxpool.Pool) error) (err error) {
	localdb.IgnoreEnvironment()
	cluster, remove, err := localdb.Temporary(ctx, options.Logger)
	if err != nil {
		return err
	}
	defer func() {
		if removeErr := remove(); removeErr != nil {
			err = errors.Join(err, removeErr)
		}
	}()
	url, err := cluster.Database(ctx, ScratchDatabase)
	if err != nil {
		return err
	}
	pool, err := pgxpool.New(ctx, url)
	if err != nil {
		return err
	}
	defer pool.Close()
	if _, err := Run(ctx, pool, options); err != nil {
		return err
	}
	return use(cluster, pool)
}
