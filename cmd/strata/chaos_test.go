package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"strata/cmd/internal/sim/hall"
	"strata/sql/pg/pgtest"
)

var (
	chaosFaults = flag.Int("faults", 4, "how many workers TestChaos kills and databases it crashes")
	chaosSeed   = flag.Uint64("chaos-seed", 1, "chooses TestChaos's hall and faults")
)

// contents gives a checksum of every table that a task writes. It leaves out what tells when a row was fetched, and ODS's earlier
// versions: a record that moves between two windows is missed in between, or not, by the order of their fetches.
const contents = `
	select name, (xpath('//sum/text()', query_to_xml(format($$
		select count(*) || ' rows, ' || coalesce(md5(string_agg(r::text, '' order by r::text)), '') as sum
		from (select to_jsonb(t) - '{observed_at,valid_from,valid_to,seq,fetch_id}'::text[] from %s as t) as rows (r)$$,
		case when name in (select 'ods.' || entity from meta.etl_endpoint) then format(
			'(select distinct on (site_id, record_key) * from %s order by site_id, record_key, observed_at desc, seq desc)', name) else name end), false, false, '')))[1]
	from meta.etl_task_config, unnest(targets) as name where pipeline = 'feiqiu' order by name`

// TestChaos loads the same halls into two databases, round after round with a few more days in each. Under one
// of them it kills workers that are in the middle of a window, and crashes the server.
func TestChaos(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(*chaosSeed, 0)) //nolint:gosec // a seeded test
	opening := time.Date(2025, 1, 20, 8, 0, 0, 0, hall.Zone)
	halls := hall.New(hall.Config{Seed: *chaosSeed, Sites: []int64{1, 2}, Start: opening, Now: opening.AddDate(0, 0, 14), BillsPerDay: 8})
	calm, stormy := newSite(t, pgtest.New(t), halls), newSite(t, pgtest.Private(t), halls)

	workers := map[int]workerProcess{}
	hire := func() {
		worker := stormy.spawn(stormy.flags...)
		workers[worker.Process.Pid] = worker
		// One that finds no database at its start exits, and is its supervisor's to start again.
		stormy.Await("select count(*) > 0 from etl.workers where split_part(worker_id, ':', 2) = $1", "t", strconv.Itoa(worker.Process.Pid))
	}
	defer func() {
		if t.Failed() {
			t.Log("runs that did not succeed:\n" + stormy.Rows("select task_code, site_id, status, attempts, worker_id, error from meta.etl_run where status <> 'SUCC'"))
		}
		for _, worker := range workers {
			if t.Failed() {
				t.Logf("a worker ended with %v, and had logged:\n%s", worker.end(syscall.SIGQUIT), worker.log)
			}
		}
	}()
	for range 3 {
		hire()
	}
	stormy.Exec("select etl.unschedule('feiqiu')")

	var faults, crashes int
	for round := 1; faults < *chaosFaults; round++ {
		from, to := halls.Now().AddDate(0, 0, -14).Format(time.DateOnly), halls.Now().Format(time.DateOnly)
		calm.strata(0, "run", "--window-start", from, "--window-end", to)
		request := stormy.Rows("select etl.enqueue('feiqiu', window_start => $1::text, window_end => $2::text)", from, to)
		ended := "select finished_at is not null from etl.requests where request_id = " + request

		for deadline := time.Now().Add(5 * time.Minute); faults < *chaosFaults && stormy.Rows(ended) == "f" && time.Now().Before(deadline); {
			time.Sleep(time.Duration(20+random.IntN(300)) * time.Millisecond)
			pid, _ := strconv.Atoi(stormy.Rows("select split_part(worker_id, ':', 2) from etl.runs where status = 'RUNNING' order by started_at desc limit 1"))
			victim, busy := workers[pid]
			if !busy {
				continue
			}
			if faults++; faults%4 == 2 {
				crashes++
				stormy.Restart()
				continue
			}
			if err := victim.end(syscall.SIGKILL); !strings.Contains(fmt.Sprint(err), "killed") {
				t.Fatalf("a worker had ended by itself: %v\n%s", err, victim.log)
			}
			delete(workers, pid)
			hire()
		}

		stormy.Await(ended, "t")
		stormy.Await("select count(*) from etl.workers where seen_at > $1", "3", time.Now())
		stormy.Want("select status, error from etl.requests where request_id = "+request, "succeeded | NULL")
		stormy.Want("select task_code, site_id from etl.stale", "")
		stormy.Want(contents, calm.Rows(contents))
		if t.Failed() {
			t.Fatalf("round %d, seed %d, after %d faults", round, *chaosSeed, faults)
		}
		halls.Advance(48 * time.Hour)
	}

	stormy.Want("select count(*) > 20 from dws.dws_finance_daily_summary", "t")
	stormy.Want("select count(*) from etl.check_results where is_open", calm.Rows("select count(*) from etl.check_results where is_open"))
	t.Logf("%d kills and %d crashes; %s of %s windows took more than one attempt", faults-crashes, crashes,
		stormy.Rows("select count(*) from etl.runs where attempts > 1"), stormy.Rows("select count(*) from etl.runs"))
	for _, worker := range workers {
		if err := worker.end(syscall.SIGTERM); err != nil {
			t.Errorf("a worker did not stop cleanly: %v\n%s", err, worker.log)
		}
	}
}
