package queue_test

import (
	"testing"

	"strata/jobs/engine/queue"
)

const (
	openRequests = "select count(*) from meta.etl_request where outcome is null"
	failedRuns   = "select task_code, error from meta.etl_run where status = 'FAIL'"
	waitingRuns  = `select count(*) from pg_stat_activity
		where datname = current_database() and wait_event = 'advisory' and query ~ 'call_procedure|^call dm'`
)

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

func TestAModelWhoseTableIsInUseWaitsAlone(t *testing.T) {
	w := newOrders(t, queue.Config{Resident: true})
	w.model("dm.star", "table app.orders")
	w.Await("select count(*) from dm.star", "2")

	commit := w.open("table dm.star")
	w.Exec("alter table app.orders add note text default 'new'")
	w.Await("select count(*) from etl.findings where message ~ 'another transaction is using the table dm.star'", "1")
	w.Exec("insert into app.orders values (3, '2026-03-02', 1)")
	w.Await("select sum(total) from dm.daily", "31")
	w.await(w.enqueue(""), "failed")
	w.Want("select state = 'fresh' from etl.status", "f")

	commit("select")
	w.Await("select state from etl.status", "fresh")
	w.Want("select count(note) from dm.star", "3")
	w.Want(failedRuns, "")
}

func TestDeclaringAModelThatIsInUseHoldsUpNoReader(t *testing.T) {
	w := newOrders(t, queue.Config{})
	w.refresh("the first fill")
	commit := w.open("table dm.daily")
	declared := make(chan error, 1)
	go func() {
		_, err := w.Pool.Exec(t.Context(), "select etl.register_model('dm.daily', 'select id from app.orders')")
		declared <- err
	}()
	w.Await("select count(*) from pg_locks where relation = 'dm.daily'::regclass and not granted", "1")
	w.Exec("set local lock_timeout = '5s'; table dm.daily")

	commit("select")
	if err := <-declared; err != nil {
		t.Fatal(err)
	}
	w.refresh("the declaration")
}

func TestARunThatWaitedForADeclarationComputesTheNewQuery(t *testing.T) {
	w := newOrders(t, queue.Config{})
	for query, want := range map[string]string{
		"select day, 2 * sum(amount) as total from app.orders group by 1":      "60",
		"select day, sum(amount) as total, max(id) from app.orders group by 1": "30",
	} {
		commit := w.open("select etl.register_model('dm.daily', '" + query + "')")
		called := make(chan error, 1)
		go func() {
			_, err := w.Pool.Exec(t.Context(), "call dm.refresh_daily()")
			called <- err
		}()
		w.Await(waitingRuns, "1")
		commit("select")
		if err := <-called; err != nil {
			t.Fatal(err)
		}
		w.Want("select sum(total) from dm.daily", want)
	}
}

func TestATaskDeclaredWhileItsDependencyRunsGetsThatRunsRows(t *testing.T) {
	w := newOrders(t, queue.Config{})
	w.Exec(`create table copied (total bigint);
		create procedure build_copied(p_site_id bigint) language sql as
			'delete from copied; insert into copied select sum(total) from dm.daily'`)

	commit := w.open("select etl.register_task('COPIED', 'shop', 'ADS', 'build_copied', 'copied', '{dm.daily}', 'snapshot')")
	first := w.enqueue("")
	w.Await(`select exists (select from meta.etl_run where status = 'SUCC')
		or exists (select from pg_stat_activity where datname = current_database() and query ~ 'begin_run'
			and wait_event = 'advisory')`, "t")
	commit("select")
	w.await(first, "succeeded")

	w.await(w.enqueue(""), "succeeded")
	w.Want("table copied", "30")
}
