package queue_test

import (
	"testing"

	"strata/jobs/engine/queue"
)

const (
	openRequests = "select count(*) from meta.etl_request where outcome is null"
	failedRuns   = "select task_code, error from meta.etl_run where status = 'FAIL'"
	waitingRuns  = `select count(*) from pg_stat_activity
		where datname = current_database() and wait_event = 'advisory' and query like '%call_procedure()'`
)

// open runs sql in a transaction that lasts until commit is called, with its last statement.
func (w warehouse) open(sql string) (commit func(last string)) {
	w.t.Helper()
	tx, err := w.Pool.Begin(w.t.Context())
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(func() { _ = tx.Rollback(w.t.Context()) })
	if _, err := tx.Exec(w.t.Context(), sql); err != nil {
		w.t.Fatal(err)
	}
	return func(last string) {
		if _, err := tx.Exec(w.t.Context(), last); err != nil {
			w.t.Fatal(err)
		}
		if err := tx.Commit(w.t.Context()); err != nil {
			w.t.Fatal(err)
		}
	}
}

func TestTheRunOfADroppedModelEnds(t *testing.T) {
	w := newOrders(t, queue.Config{Resident: true})
	w.model("dm.total", "select sum(amount) from app.orders")
	w.Await("table dm.total", "30")
	w.Await(openRequests, "0")

	commit := w.open("select meta.lock_model('dm.daily')")
	w.Exec("insert into app.orders values (3, '2026-03-02', 1)")
	w.Await(waitingRuns, "1")
	commit("select etl.drop_model('dm.daily')")

	w.Await(openRequests, "0")
	w.Want("select task_code, status, error from meta.etl_run where status <> 'SUCC'",
		"DM_DAILY | SKIP | its task was dropped")
	w.Await("table dm.total", "31")
	w.Await("select state from etl.status", "fresh")
}
