package deploy

import (
	"context"
	"fmt"
	"time"

	"strata/jobs/engine/window"
)

// settleTriggers gives watched tables their triggers, and takes them off those that are no longer watched. The
// procedures are in place by now, and work goes on. A busy table is tried again and again, since each try is short.
func (d *deployment) settleTriggers(ctx context.Context) error {
	deadline := time.Now().Add(d.patience())
	for try := 0; ; try++ {
		var tables []string
		var busy int
		err := d.conn.QueryRow(ctx, "select meta.watches_to_review(array(select table_name from meta.etl_watch))").Scan(&tables)
		if err == nil {
			err = d.conn.QueryRow(ctx, "call meta.settle_triggers($1, true, null)", tables).Scan(&busy)
		}
		if err != nil && !isContention(err) {
			return err
		}
		if err == nil && busy == 0 {
			break
		}
		if time.Now().After(deadline) {
			d.result.Warnings = append(d.result.Warnings, fmt.Sprintf(
				"a watched table stayed busy for %s, so its triggers are left to a worker or the next deploy; no change is lost", d.limit()))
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
