// Package pgtest gives each test a database of its own, owned by an ordinary role, on a PostgreSQL that it starts.
//
// Importing it removes DATABASE_URL and the PG* variables from the process. STRATA_PG_BIN chooses the PostgreSQL.
package pgtest

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/deploy"
	"strata/sql/pg/localdb"
)

// DB is one test's database. It is dropped when the test ends.
type DB struct {
	Pool *pgxpool.Pool
	// URL connects as the owner, and AdminURL as a superuser, for what an owner cannot do, such as creating roles.
	URL, AdminURL string
	// Cluster is the server; its Bin folder has psql and pg_dump.
	Cluster *localdb.Cluster

	t testing.TB
}

var (
	fullTemplate   = sync.OnceValues(func() (string, error) { return template(deploy.AllPipelines) })
	engineTemplate = sync.OnceValues(func() (string, error) { return template(deploy.NoPipelines) })
)

// New returns a database with the engine and every shipped pipeline deployed.
func New(t testing.TB) *DB { t.Helper(); return clone(t, fullTemplate) }

// Engine returns a database with the engine and no pipeline.
func Engine(t testing.TB) *DB { t.Helper(); return clone(t, engineTemplate) }

// Empty returns a database with nothing in it.
func Empty(t testing.TB) *DB {
	t.Helper()
	return clone(t, func() (string, error) { return "template0", nil })
}

// Private returns a deployed database on a server of its own, which the test may Restart.
func Private(t testing.TB) *DB {
	t.Helper()
	cluster, remove, err := localdb.Temporary(t.Context(), nil)
	must(t, err)
	t.Cleanup(func() { must(t, remove()) })
	_, err = cluster.Database(t.Context(), "test")
	must(t, err)
	db := open(t, cluster, "test")
	_, err = deploy.Run(t.Context(), db.Pool, deploy.Options{})
	must(t, err)
	return db
}

// For returns the same database for a subtest, which its failures then go to.
func (db *DB) For(t testing.TB) *DB {
	shared := *db
	shared.t = t
	return &shared
}

// Restart crashes the server of a Private database and starts it again.
func (db *DB) Restart() {
	db.t.Helper()
	if db.Pool.Config().ConnConfig.Database != "test" {
		db.t.Fatal("only a Private database may be restarted: other tests share this server")
	}
	must(db.t, db.Cluster.Crash(db.t.Context()))
	_, err := localdb.Start(db.t.Context(), localdb.Config{Dir: db.Cluster.Dir})
	must(db.t, err)
	db.Pool.Reset()
}

// adminPool runs create and drop database on the shared server.
var adminPool = sync.OnceValues(func() (*pgxpool.Pool, error) {
	cluster, err := sharedServer()
	if err != nil {
		return nil, err
	}
	if _, err := cluster.Database(context.Background(), "postgres"); err != nil { // creates the owner
		return nil, err
	}
	return pgxpool.New(context.Background(), cluster.AdminURL("postgres"))
})

func clone(t testing.TB, template func() (string, error)) *DB {
	t.Helper()
	cluster, err := sharedServer()
	must(t, err)
	admin, err := adminPool()
	must(t, err)
	source, err := template()
	must(t, err)
	name := "test_" + strings.ToLower(rand.Text())
	_, err = admin.Exec(t.Context(), fmt.Sprintf("create database %s template %s owner %s", name, source, localdb.Owner))
	must(t, err)
	t.Cleanup(func() {
		_, err := admin.Exec(context.Background(), "drop database "+name+" with (force)")
		must(t, err)
	})
	return open(t, cluster, name)
}

func open(t testing.TB, cluster *localdb.Cluster, name string) *DB {
	t.Helper()
	return connect(t, &DB{URL: cluster.URL(name), AdminURL: cluster.AdminURL(name), Cluster: cluster, t: t})
}

func connect(t testing.TB, db *DB) *DB {
	t.Helper()
	config, err := pgxpool.ParseConfig(db.URL)
	must(t, err)
	config.MaxConns = 20
	db.Pool, err = pgxpool.NewWithConfig(context.Background(), config)
	must(t, err)
	t.Cleanup(db.Pool.Close)
	return db
}

// template deploys once for each version of the SQL, however many test binaries ask.
func template(pipelines string) (string, error) {
	ctx := context.Background()
	options := deploy.Options{Pipelines: []string{pipelines}}
	fingerprint, err := deploy.Fingerprint()
	if err != nil {
		return "", err
	}
	name := "template_" + pipelines + "_" + fingerprint
	cluster, err := sharedServer()
	if err != nil {
		return "", err
	}
	conn, err := pgx.Connect(ctx, cluster.AdminURL("postgres"))
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "select pg_advisory_lock(hashtext($1))", name); err != nil {
		return "", err
	}
	var exists bool
	if err := conn.QueryRow(ctx, "select exists (select from pg_database where datname = $1)", name).Scan(&exists); err != nil || exists {
		return name, err
	}

	draft := "draft_" + name
	if _, err := conn.Exec(ctx, "drop database if exists "+draft+" with (force)"); err != nil {
		return "", err
	}
	url, err := cluster.Database(ctx, draft)
	if err != nil {
		return "", err
	}
	pool, err := pgxpool.New(ctx, url)
	if err != nil {
		return "", err
	}
	_, err = deploy.Run(ctx, pool, options)
	pool.Close()
	if err != nil {
		return "", err
	}
	_, err = conn.Exec(ctx, "alter database "+draft+" rename to "+name)
	return name, err
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
