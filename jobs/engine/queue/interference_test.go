package queue_test

import (
	"testing"

	"strata/jobs/engine/queue"
)

func TestARunningWindowKeepsItsTaskAndItsDays(t *testing.T) {
	s := newShop(t)
	release := s.block("2026-02-04")
	s.worker(queue.Config{})
	request := s.enqueue("site_id => 1, tasks => '{DAILY}'")
	s.awaitBlocked("1")
	s.WantError("delete from shop.trap; set local lock_timeout = 20; select etl.run_task('DAILY', 1, '2026-03-01', '2026-03-02')", "lock timeout")
	s.WantError("select etl.drop_task('TOTAL'), etl.drop_task('MONTHLY'), etl.cancel("+request+"), etl.drop_task('DAILY')", "has not stopped yet")
	release()
	s.await(request, "succeeded")
}

func TestTheRequestOfADroppedSiteIsNotRetried(t *testing.T) {
	s := newShop(t)
	request := s.enqueue("site_id => 2")
	s.Exec("select etl.cancel(" + request + "), etl.drop_site(2, 'shop')")
	s.WantError("select etl.retry("+request+")", "has been dropped")
}
