package queue_test

import (
	"testing"

	"strata/jobs/engine/queue"
)

// heldSites has each site that waits for a transaction, and whether the finding names that one's role and process.
const heldSites = `
	select site_id, s.state, bool_or(reason ~ format('of %s .*process %s\), open since \d{4}-', usename, pid))
	from etl.status as s, pg_stat_activity as a
	where reason ~ 'wait for a transaction' and datname = current_database() and a.xact_start is not null
		and pid <> pg_backend_pid()
	group by site_id, s.state`

func TestTheStatusNamesTheTransactionThatHoldsUpASite(t *testing.T) {
	for name, statement := range map[string]string{
		"a window run by hand": "select etl.run_task('DAILY', 1, date '2026-01-26', date '2026-01-27')",
		"a locked table":       "lock table shop.daily",
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.worker(queue.Config{Resident: true})
			s.run("site_id => 1")
			commit := s.open(statement)
			request := s.enqueue("site_id => 1, processing_mode => 'full_window'")
			s.Await(heldSites, "1 | waiting | t")
			commit("select")
			s.await(request, "succeeded")
			s.Want(heldSites, "")
		})
	}
}
