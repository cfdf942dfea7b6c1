// Package pgsession makes connections fit for the engine, whatever the server's defaults and whatever lies between.
//
// The engine needs read committed, and has limits of its own in place of the server's timeouts. A direct connection
// gets these settings once. Behind a pooler, whose connections other clients share, each transaction gets them.
package pgsession

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/pg/pgerror"
)

const (
	connectTimeout = 10 * time.Second
	// pingTimeout is how long a pool waits for an idle connection to answer before it takes another.
	pingTimeout = 3 * time.Second

	// timeouts lists those that are set. Not every version of PostgreSQL has them all.
	timeouts = `unnest('{statement_timeout, lock_timeout, idle_in_transaction_session_timeout, transaction_timeout,
		idle_session_timeout}'::text[]) as name where current_setting(name, true) <> '0'`

	// greeting looks at the server, and changes its settings if it is the process that the connection was told of:
	// a pooler makes that number up.
	greeting = `
		select pg_backend_pid() <> %[1]d, current_setting('transaction_read_only') = 'on',
			(select extract(epoch from backend_start) from pg_stat_get_activity(pg_backend_pid())),
			case when pg_backend_pid() = %[1]d then set_config('default_transaction_isolation', 'read committed', false)
				|| (select count(set_config(name, '0', false)) from ` + timeouts + `) end,
			current_setting('citus.version', true) is not null`

	isPooledKey = "strata.is_pooled"
)

var errReadOnly = errors.New("the server is read-only")

// Open returns a configured pool that has connected once. Behind a pooler it does without prepared statements.
func Open(ctx context.Context, config *pgxpool.Config) (*pgxpool.Pool, error) {
	configure(config)
	for {
		pool, err := pgxpool.NewWithConfig(ctx, config)
		if err != nil {
			return nil, err
		}
		first, err := pool.Acquire(ctx)
		if err != nil {
			pool.Close()
			return nil, err
		}
		isPooled := IsPooled(first.Conn().PgConn())
		first.Release()
		mode := config.ConnConfig.DefaultQueryExecMode
		if !isPooled || mode != pgx.QueryExecModeCacheStatement && mode != pgx.QueryExecModeDescribeExec {
			return pool, nil
		}
		pool.Close()
		config = config.Copy()
		config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
}

// configure prepares a pool's settings. Of several hosts, the one that takes writes is chosen, unless the URL says
// otherwise. A connection that turns out to be read-only is dropped, so that the next may find the new primary.
func configure(config *pgxpool.Config) {
	conn := config.ConnConfig
	conn.ConnectTimeout = cmp.Or(conn.ConnectTimeout, connectTimeout)
	config.PingTimeout = pingTimeout
	conn.Tracer = pooledTransactions{}
	conn.OnNotice = hearOfPlans
	conn.OnPgError = func(_ *pgconn.PgConn, err *pgconn.PgError) bool {
		return err.SeverityUnlocalized != "FATAL" && err.Severity != "FATAL" && err.Code != pgerror.ReadOnly
	}

	asTheURLSays := conn.ValidateConnect
	hasSeveralHosts := slices.ContainsFunc(conn.Fallbacks, func(other *pgconn.FallbackConfig) bool {
		return other.Host != conn.Host || other.Port != conn.Port
	})
	wantsPrimary := hasSeveralHosts && !strings.Contains(config.ConnString(), "target_session_attrs")
	conn.ValidateConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		isReadOnly, err := greet(ctx, conn)
		switch {
		case err != nil:
			return err
		case asTheURLSays != nil:
			return asTheURLSays(ctx, conn)
		case isReadOnly && wantsPrimary:
			return errReadOnly
		}
		return nil
	}
}

// ConfigureForWriting prepares the settings of a pool that has no use for a read-only server.
func ConfigureForWriting(config *pgxpool.Config) {
	configure(config)
	config.ConnConfig.ValidateConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		isReadOnly, err := greet(ctx, conn)
		if err == nil && isReadOnly {
			return errReadOnly
		}
		return err
	}
}

// IsPooled says whether a connection of a configured pool goes through a pooler, such as PgBouncer. Nothing that
// outlasts a transaction may then be left on it: no setting, advisory lock, prepared statement or LISTEN.
func IsPooled(conn *pgconn.PgConn) bool { return conn.CustomData()[isPooledKey] == true }

func greet(ctx context.Context, conn *pgconn.PgConn) (isReadOnly bool, err error) {
	results, err := conn.Exec(ctx, fmt.Sprintf(greeting, conn.PID())).ReadAll()
	if err != nil {
		return false, err
	}
	row := results[0].Rows[0]
	isPooled := string(row[0]) == "t"
	conn.CustomData()[isPooledKey] = isPooled
	conn.CustomData()[hasCitusKey] = string(row[4]) == "t"
	if !isPooled {
		noteBackend(conn, backend{pid: fmt.Sprint(conn.PID()), since: string(row[2])})
	}
	return string(row[1]) == "t", nil
}
