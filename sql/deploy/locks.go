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

const deployLock = "hashtextextended('strata deploy', 0)"

// holders describes the connections, other than this one, that have the locks for which a condition holds.
const holders = `
	select coalesce(string_agg(distinct concat('process ', pid, ' of the role ', usename,
		' (' || nullif(application_name, '') || ')', ' from ' || host(client_addr),
		' since ' || to_char(coalesce(xact_start, backend_start), 'YYYY-MM-DD HH24:MI:SS TZ')), ', '), '')
	from pg_locks join pg_stat_activity using (pid)
	where granted and pid <> pg_backend_pid() and datname = current_database() and `

const (
	holdsDeployLock = "locktype = 'advisory' and classid::bigint << 32 | objid::bigint = " + deployLock
	holdsGate       = "relation = to_regclass('meta.etl_gate')"
)

// lock waits for other deploys. It polls because a waiting statement would hold up their "create index concurrently".
func (d *deployment) lock(ctx context.Context) error {
	began := time.Now()
	for attempt := 0; ; attempt++ {
		if err := d.tryLock(ctx); err != nil || d.turn != nil {
			return err
		}
		d.waited = time.Since(began)
		if isLate := d.patience() <= 0; isLate || attempt == 30 {
			var holder string
			if err := d.conn.QueryRow(ctx, holders+holdsDeployLock).Scan(&holder); err != nil {
				return err
			}
			if holder != "" && isLate {
				return fmt.Errorf("gave up after %s: another deploy or preview holds the deploy lock: %s. "+
					"Let it finish or end it, or allow more time with --wait", d.limit(), holder)
			} else if holder != "" {
				d.Logger.Info("waiting for another deploy to finish: " + holder)
			}
		}
		if !window.Sleep(ctx, 100*time.Millisecond) {
			return ctx.Err()
		}
	}
}

// tryLock takes the lock in a transaction of its own, since behind a pooler nothing else is sure to stay with this
// client. Sent as plain text, its statements leave no snapshot for "create index concurrently" to wait for.
func (d *deployment) tryLock(ctx context.Context) error {
	tx, err := d.pool.BeginTx(ctx, pgx.TxOptions{IsoLevel: pgx.ReadCommitted})
	if err != nil {
		return err
	}
	var isLocked bool
	if _, err = tx.Exec(ctx, settings(forTransaction)); err == nil {
		err = tx.QueryRow(ctx, "select pg_try_advisory_xact_lock("+deployLock+"), set_config('application_name', $1, true)",
			pgx.QueryExecModeSimpleProtocol, "strata deploy by "+author()).Scan(&isLocked, nil)
	}
	if err != nil || !isLocked {
		return cmp.Or(err, tx.Rollback(ctx))
	}
	d.turn = tx
	return nil
}

// limit is how long a deploy waits for others' locks in all.
func (d *deployment) limit() time.Duration { return cmp.Or(d.Wait, 10*time.Minute) }

// patience is what the wait for other deploys has left of that.
func (d *deployment) patience() time.Duration { return d.limit() - d.waited }

// behindGate runs work in a transaction that starts when running windows have ended, and that new ones wait for.
// When a lock is not to be had it lets them through and tries again, each time with more patience.
func (d *deployment) behindGate(ctx context.Context, work func() error) error {
	deadline := time.Now().Add(d.patience())
	for patience := 2 * time.Second; ; patience *= 2 {
		err := pgx.BeginTxFunc(ctx, d.conn, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
			if d.current.id != 0 {
				wait := max(min(patience, time.Until(deadline)).Milliseconds(), 1)
				lock := fmt.Sprintf("set local lock_timeout = %d; lock table meta.etl_gate; %s", wait, settings(forTransaction))
				if _, err := tx.Exec(ctx, lock); err != nil {
					return err
				}
			}
			return work()
		})
		if !isContention(err) {
			return err
		}
		if time.Now().After(deadline) {
			return d.giveUp(ctx, err)
		}
		d.Logger.Info("waiting for running windows and open transactions")
		if !window.Sleep(ctx, patience/4) {
			return ctx.Err()
		}
		patience = min(patience, time.Minute)
	}
}

func (d *deployment) giveUp(ctx context.Context, cause error) error {
	var windows string
	if d.conn.QueryRow(ctx, holders+holdsGate).Scan(&windows) == nil && windows != "" {
		windows = "Still at work: " + windows + ". "
	}
	return fmt.Errorf("gave up after %s: a running window or an open transaction holds a lock that the deploy needs, "+
		"and the procedures are as they were. %sLook in etl.runs and pg_stat_activity, or allow more time with --wait (%w)",
		d.limit(), windows, cause)
}

func isContention(err error) bool {
	const lockNotAvailable, deadlock, serializationFailure = "55P03", "40P01", "40001"
	return slices.Contains([]string{lockNotAvailable, deadlock, serializationFailure}, pgerror.Code(err))
}
