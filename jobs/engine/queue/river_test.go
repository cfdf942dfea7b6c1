package queue_test

import (
	"context"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivertype"

	"strata/procedures"
	"strata/sql/pg/pgtest"
)

func TestOnlyOneFolderTouchesRiversTables(t *testing.T) {
	t.Parallel()
	table, touching := regexp.MustCompile(`\briver\.river_`), 0
	err := fs.WalkDir(procedures.FS, ".", func(path string, _ fs.DirEntry, err error) error {
		if text, _ := procedures.FS.ReadFile(path); table.Match(text) {
			if touching++; !strings.HasPrefix(path, "engine/river/") {
				t.Errorf("%s names a table of River's", path)
			}
		}
		return err
	})
	if err != nil || touching == 0 {
		t.Errorf("%d files name River's tables: %v", touching, err)
	}
}

type probeArgs struct {
	RunID int64 `json:"run_id"`
}

func (probeArgs) Kind() string { return "probe" }

// TestWhatTheEngineAssumesOfRiver holds procedures/engine/river against River's own client.
// Read that folder again when this fails after an upgrade of River.
func TestWhatTheEngineAssumesOfRiver(t *testing.T) {
	t.Parallel()
	db := pgtest.Engine(t)
	started, outcomes := make(chan int64), make(chan error)
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(func(_ context.Context, job *river.Job[probeArgs]) error {
		started <- job.Args.RunID
		return <-outcomes
	}))
	client, err := river.NewClient(riverpgxv5.New(db.Pool), &river.Config{
		Schema: "river", Workers: workers, Queues: map[string]river.QueueConfig{"probes": {MaxWorkers: 1}},
		FetchCooldown: time.Millisecond, FetchPollInterval: time.Hour, // Only a notification can start a job in time.
	})
	if err == nil {
		err = client.Start(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { <-client.Stopped() })
	db.Await("select name from river.river_queue", "probes")

	wantStart := func(runID int64) {
		t.Helper()
		select {
		case got := <-started:
			if got != runID {
				t.Fatalf("the job of run %d started, want %d", got, runID)
			}
		case <-time.After(time.Minute):
			t.Fatalf("the job of run %d did not start", runID)
		}
	}

	const add = "select meta.add_job('probe', jsonb_build_object('run_id', $1::int), 'probes', 1)"
	const state = "select state, run_id, started_at is not null from meta.jobs where job_id = $1"
	first := db.Rows(add, 7)
	wantStart(7)
	db.Want(state, "running | 7 | t", first)
	db.Want("select job_id from meta.running_jobs", first)

	cancelled := db.Rows(add, 8)
	db.Want(state, "waiting | 8 | f", cancelled)
	db.Exec("select meta.cancel_jobs(array[$1::text::bigint])", cancelled)
	db.Want(state, "ended | 8 | f", cancelled)

	// A job that was completed in its window's transaction stays so, whatever its worker then says.
	db.Exec("select meta.complete_job($1::text::bigint)", first)
	snoozed := db.Rows(add, 9)
	outcomes <- river.JobSnooze(0)
	wantStart(9)
	outcomes <- river.JobSnooze(time.Hour)
	db.Await(state, "waiting | 9 | t", snoozed)
	wantStates(t, client, rivertype.JobStateCompleted, rivertype.JobStateCancelled, rivertype.JobStateScheduled)

	db.Exec("select meta.forget_queue('probes')")
	db.Want("select name from river.river_queue", "")
}

func wantStates(t *testing.T, client *river.Client[pgx.Tx], want ...rivertype.JobState) {
	t.Helper()
	list, err := client.JobList(t.Context(), river.NewJobListParams().Queues("probes"))
	if err != nil || len(list.Jobs) != len(want) {
		t.Fatalf("River lists %+v, %v", list, err)
	}
	for i, job := range list.Jobs {
		if job.State != want[i] {
			t.Errorf("River has job %d as %s, want %s", job.ID, job.State, want[i])
		}
	}
}
