package deploy

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
)

// settleTriggers gives watched tables their triggers, and takes them off those that are no longer watched. The
// procedures are in place by now, and work goes on. A busy table is tried again and again, since each try is short.
func (d *deployment) settleTriggers(ctx context.Context) error {
	deadline := time.Now().Add(d.patience())
	for try := 0; ; try++ {
		isInstalled, err := d.tryEach(ctx,
			"meta.watches_to_review(array(select table_name from meta.etl_watch))", "meta.install_triggers")
		if err != nil {
			return err
		}
		isTidied, err := d.tryEach(ctx, "meta.surplus_statements()", "meta.drop_surplus")
		if err != nil {
			return err
		} else if isInstalled && isTidied {
			break
		}
		if time.Now().After(deadline) {
			d.result.Warnings = append(d.result.Warnings, fmt.Sprintf(
				"a watched table stayed busy for %s, so its triggers are left to a worker or the next deploy; no change is lost",
				d.limit()))
			break
		}
		if try == 2 {
			d.Logger.Info("waiting for open transactions on a watched table")
		}
		if !window.Sleep(ctx, 500*time.Millisecond) {
			return ctx.Err()
		}
	}
	faults, err := column[string](ctx, d.conn, "select message || ': ' || advice from meta.watch_faults()")
	d.result.Warnings = append(d.result.Warnings, faults...)
	return err
}

// tryEach calls a function for each item of an array, and says whether none found its table busy. Each call is a
// transaction of its own. A procedure that commits would do the same, but could not have the settings behind a pooler.
func (d *deployment) tryEach(ctx context.Context, array, function string) (isDone bool, err error) {
	var items []string
	err = d.conn.QueryRow(ctx, "select "+array).Scan(&items)
	isDone = true
	for i := 0; i < len(items) && err == nil; i++ {
		var wasFree bool
		err = pgx.BeginFunc(ctx, d.conn, func(tx pgx.Tx) error {
			return tx.QueryRow(ctx, "select "+function+"($1)", items[i]).Scan(&wasFree)
		})
		isDone = isDone && wasFree
	}
	if isContention(err) {
		return false, nil
	}
	return isDone, err
}
