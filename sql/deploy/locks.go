package deploy

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
	"strata/sql/pg/pgerror"
)

// lock waits for other deploys. It polls because a waiting statement would hold up their "create index concurrently".
func (d *deployment) lock(ctx context.Context) error {
	for attempt := 0; ; attempt++ {
		var locked bool
		err := d.conn.QueryRow(ctx, "select pg_try_advisory_lock(hashtextextended('strata deploy', 0))").Scan(&locked)
		if err != nil || locked {
			return err
		}
		if attempt == 30 {
			d.Logger.Info("waiting for another deploy to finish")
		}
		if !window.Sleep(ctx, 100*time.Millisecond) {
			return ctx.Err()
		}
	}
}

// patience is how long a deploy waits for others' locks in all.
func (d *deployment) patience() time.Duration { return cmp.Or(d.Wait, 10*time.Minute) }

// behindGate runs work in a transaction that starts when running windows have ended, and that new ones wait for.
// When a lock is not to be had it lets them through and tries again, each time with more patience.
func (d *deployment) behindGate(ctx context.Context, work func() error) error {
	limit := d.patience()
	deadline := time.Now().Add(limit)
	for patience := 2 * time.Second; ; patience *= 2 {
		err := pgx.BeginFunc(ctx, d.conn, func(tx pgx.Tx) error {
			if d.current.id != 0 {
				wait := max(min(patience, time.Until(deadline)).Milliseconds(), 1)
				if _, err := tx.Exec(ctx, fmt.Sprintf("set local lock_timeout = %d; lock table meta.etl_gate; %s", wait, sessionSettings)); err != nil {
					return err
				}
			}
			return work()
		})
		if !isContention(err) {
			return err
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("gave up after %s: a running window or an open transaction holds a lock that the deploy needs, and the procedures are as they were. "+
				"Look in etl.runs and pg_stat_activity, or allow more time with --wait (%w)", limit, err)
		}
		d.Logger.Info("waiting for running windows and open transactions")
		if !window.Sleep(ctx, patience/4) {
			return ctx.Err()
		}
		patience = min(patience, time.Minute)
	}
}

func isContention(err error) bool {
	const lockNotAvailable, deadlock, serializationFailure = "55P03", "40P01", "40001"
	return slices.Contains([]string{lockNotAvailable, deadlock, serializationFailure}, pgerror.Code(err))
}
