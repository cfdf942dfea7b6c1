package pgsession

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

// StartSlowly has a configured pool lend only a few connections at once, until some time has passed. A new server
// process spends tens of milliseconds on compiling and planning, so brief work is done sooner by waiting for a warm one.
func StartSlowly(config *pgxpool.Config, few int, until time.Duration) {
	start := slowStart{lent: make(chan struct{}, few), over: make(chan struct{})}
	time.AfterFunc(until, func() { close(start.over) })
	config.ConnConfig.Tracer = start
}

// slowStart is a tracer, because a pool cannot be resized, and River too takes its connections from one.
type slowStart struct {
	pooledTransactions

	lent, over chan struct{}
}

// lentKey marks the context of one whose connection is counted.
type lentKey struct{}

func (s slowStart) TraceAcquireStart(
	ctx context.Context, _ *pgxpool.Pool, _ pgxpool.TraceAcquireStartData,
) context.Context {
	select {
	case s.lent <- struct{}{}:
		return context.WithValue(ctx, lentKey{}, true)
	case <-s.over:
	case <-ctx.Done():
	}
	return ctx
}

func (s slowStart) TraceAcquireEnd(ctx context.Context, _ *pgxpool.Pool, end pgxpool.TraceAcquireEndData) {
	if end.Err != nil && ctx.Value(lentKey{}) != nil {
		s.takeBack()
	}
}

func (s slowStart) TraceRelease(*pgxpool.Pool, pgxpool.TraceReleaseData) { s.takeBack() }

// takeBack does not wait, since connections are not counted once the time is over.
func (s slowStart) takeBack() {
	select {
	case <-s.lent:
	default:
	}
}
