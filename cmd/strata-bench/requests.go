package main

import (
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
)

// startSchedules gives new sites their first due time, as a worker's first tick would.
const startSchedules = "select meta.start_schedules(now()) from pg_advisory_xact_lock(meta.schedules_lock_key())"

// fireSchedules is a worker's tick at the time when the schedules are next due. It waits for a real tick to end.
const fireSchedules = `
	select meta.fire_schedules((select max(next_at) from meta.etl_schedule_site))
	from pg_advisory_xact_lock(meta.schedules_lock_key())`

// timeRequests runs a statement that makes requests, and returns how long it took until workers had ended them all.
// The server shares this machine's clock.
func timeRequests(b *bench, conn *pgx.Conn, statement string) (time.Duration, error) {
	const longestPause, patience = 2 * time.Second, time.Hour
	var lastID int64
	err := conn.QueryRow(b.ctx, "select coalesce(max(request_id), 0) from meta.etl_request").Scan(&lastID)
	if err != nil {
		return 0, err
	}
	started := time.Now()
	if _, err := conn.Exec(b.ctx, statement); err != nil {
		return 0, err
	}
	for time.Since(started) < patience {
		window.Sleep(b.ctx, min(20*time.Millisecond+time.Since(started)/10, longestPause))
		var all, ended, succeeded int
		var endedAt *time.Time
		err := conn.QueryRow(b.ctx, `
			select count(*), count(outcome), count(*) filter (where outcome = 'succeeded'), max(finished_at)
			from meta.etl_request where request_id > $1`, lastID).Scan(&all, &ended, &succeeded, &endedAt)
		switch {
		case err != nil:
			return 0, err
		case all == 0 || succeeded < ended:
			return 0, fmt.Errorf("%d requests were made, and %d did not succeed: %s", all, ended-succeeded, statement)
		case ended == all:
			return endedAt.Sub(started), nil
		}
	}
	return 0, fmt.Errorf("the requests did not end: %s", statement)
}
