package pgsession_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/sql/pg/pgsession"
	"strata/sql/pg/pgtest"
)

// lendingOne returns a pool that starts with one connection, and that connection.
func lendingOne(t *testing.T, until time.Duration) (*pgxpool.Pool, *pgxpool.Conn) {
	t.Helper()
	config := pgtest.Empty(t).Pool.Config()
	pgsession.StartSlowly(config, 1, until)
	pool, err := pgxpool.NewWithConfig(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(pool.Close)
	conn, err := pool.Acquire(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(conn.Release)
	return pool, conn
}

func TestAtFirstAPoolWaitsForItsWarmConnection(t *testing.T) {
	t.Parallel()
	pool, conn := lendingOne(t, time.Hour)
	for range 2 { // One who gives up must not make room for the next.
		brief, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		if err := pool.Ping(brief); !errors.Is(err, context.DeadlineExceeded) {
			t.Fatalf("while the one connection is lent: got %v, want a wait", err)
		}
		cancel()
	}
	conn.Release()
	if err := pool.Ping(t.Context()); err != nil || pool.Stat().NewConnsCount() != 1 {
		t.Errorf("got %v with %d connections, want success with 1", err, pool.Stat().NewConnsCount())
	}
}

func TestLaterAPoolOpensAnother(t *testing.T) {
	t.Parallel()
	pool, _ := lendingOne(t, 50*time.Millisecond)
	if err := pool.Ping(t.Context()); err != nil || pool.Stat().NewConnsCount() != 2 {
		t.Errorf("got %v with %d connections, want success with 2", err, pool.Stat().NewConnsCount())
	}
}
