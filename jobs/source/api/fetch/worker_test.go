package fetch_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
	"strata/jobs/source/api/fetch"
)

func (w *warehouse) startWorker() (*queue.Worker, *fetch.Fetcher) {
	f := fetch.New(w.options)
	worker, err := queue.Start(w.t.Context(), w.Pool, queue.Config{
		Handlers: window.Handlers{"fetch": f.Handle},
		Queues:   func(ctx context.Context) ([]string, error) { return f.Queues(ctx, w.Pool) },
	})
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(worker.Stop)
	return worker, f
}

func TestARejectedTokenPausesUntilItsFileChanges(t *testing.T) {
	w := newWarehouse(t)
	w.Exec("update meta.etl_task_config set enabled = task_code = 'ODS_MEMBER'")
	old, fresh := jwt(time.Date(2020, 1, 1, 0, 0, 0, 0, shanghai)), jwt(time.Date(2099, 1, 1, 0, 0, 0, 0, shanghai))
	take := w.serve(func(_ http.ResponseWriter, c call) string {
		if c.Header.Get("Authorization") != "Bearer "+fresh {
			return `{"code":401}`
		}
		return reply(1, member(1, "A"))
	})
	folder := t.TempDir()
	w.options.Token, w.options.Environ = "", []string{"FEIQIU_TOKEN_FILE=" + write(t, folder, "token", old)}
	worker, fetcher := w.startWorker()

	const known = "select setting, expires_at at time zone 'Asia/Shanghai', rejected_at is not null from meta.etl_token"
	w.Await(known, "FEIQIU_TOKEN_FILE|2020-01-01 00:00:00|f")
	for range 2 {
		result, err := worker.Run(t.Context(), queue.Request{Tasks: []string{"ODS_MEMBER"}})
		want(t, "error", err, nil)
		w.ends(result, "failed", "expired at 2020-01-01", "FEIQIU_TOKEN_FILE")
	}
	want(t, "calls with the rejected token", len(take()), 1)
	w.Want(known, "FEIQIU_TOKEN_FILE|2020-01-01 00:00:00|t")

	// A retry by hand asks the service, and its refusal starts the pause anew.
	w.Exec("select etl.retry(max(request_id)) from etl.requests")
	w.Await("select count(*) from etl.runs where status = 'FAIL'", "3")
	w.Await("select count(*) from etl.requests where status <> 'failed'", "0")
	want(t, "calls of a retry", len(take()), 1)

	write(t, folder, "token", fresh)
	_, err := fetcher.Queues(t.Context(), w.Pool)
	want(t, "error", err, nil)
	w.Await("select count(*) from ods.member_profiles", "1")
	w.Want(known, "FEIQIU_TOKEN_FILE|2099-01-01 00:00:00|f")
	w.Want("select count(*) from etl.requests", "3")
}

func TestATokensLimitsHoldAcrossWindows(t *testing.T) {
	w := newWarehouse(t)
	var (
		mu           sync.Mutex
		open, widest int
	)
	server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, _ *http.Request) {
		mu.Lock()
		open++
		widest = max(widest, open)
		mu.Unlock()
		time.Sleep(20 * time.Millisecond)
		mu.Lock()
		open--
		mu.Unlock()
		_, _ = out.Write([]byte(reply(0)))
	}))
	defer server.Close()
	w.options.Base = server.URL
	elevenCalls := func(rate float64) time.Duration {
		w.options.Rate, w.options.Concurrency = rate, 2
		worker, _ := w.startWorker()
		start := time.Now()
		result, err := worker.Run(t.Context(), queue.Request{Tasks: []string{"ODS_INVENTORY_STOCK"}, Start: "2026-03-01", End: "2026-03-12"})
		want(t, "error", err, nil)
		w.succeeds(result)
		return time.Since(start)
	}

	elevenCalls(0)
	if took := elevenCalls(10); took < time.Second || widest > 2 {
		t.Errorf("11 calls at 10 a second and 2 at once took %s, with %d at once", took, widest)
	}
}

func TestAnUncommittedLandingIsNeitherSkippedNorOvertaken(t *testing.T) {
	w := newWarehouse(t)
	w.succeeds(w.load(members, list("2026-03-01 10:00", member(1, "A"))))

	landed, commit := make(chan struct{}), make(chan struct{})
	handle := fetch.New(w.options).Handle
	worker, err := queue.Start(t.Context(), w.Pool, queue.Config{Handlers: window.Handlers{
		"fetch": func(ctx context.Context, db window.DB, run window.Run) (window.Work, error) {
			work, err := handle(ctx, db, run)
			if apply := work.Apply; run.Params["overlap_seconds"] != nil {
				work.Apply = func(ctx context.Context, tx pgx.Tx) (window.Outcome, error) {
					outcome, err := apply(ctx, tx)
					close(landed)
					select {
					case <-commit:
					case <-ctx.Done():
					}
					return outcome, err
				}
			}
			return work, err
		},
	}})
	if err != nil {
		t.Fatal(err)
	}
	defer worker.Stop()
	run := func(request queue.Request) {
		if result, err := worker.Run(t.Context(), request); err != nil || result.Err() != nil {
			t.Error(err, result.Err())
		}
	}
	var loads sync.WaitGroup
	load := func(text string, settings ...string) {
		found, err := fetch.Scan(t.Context(), w.Pool, "feiqiu", write(t, t.TempDir(), members, text), &w.site)
		want(t, "error", err, nil)
		loads.Go(func() {
			run(queue.Request{Tasks: []string{"ODS_MEMBER"}, Inputs: found.Inputs, Params: params(settings)})
		})
	}

	load(list("2026-03-01 11:00", member(1, "B"), member(2, "A")), "overlap_seconds", "1") // The setting only marks it.
	<-landed
	run(queue.Request{Tasks: []string{"DIM_MEMBER"}})
	load(list("2026-03-01 12:00", member(1, "A"), member(2, "A")))
	w.Await("select count(*) from pg_stat_activity where datname = current_database() and wait_event = 'advisory'", "1")
	close(commit)
	loads.Wait()

	w.Want(memberHistory, "1|10|A|f\n1|11|B|f\n1|12|A|f\n2|11|A|f", w.site)
	w.Want("select distinct unnest(keys) from meta.etl_mark where task_code = 'DIM_MEMBER' order by 1", "1\n2")
}

// With -race, this also finds a batch that is still being read after its COPY has failed.
func TestALandingThatLosesItsConnectionMidwayIsRepeatedWhole(t *testing.T) {
	w := newWarehouse(t)
	w.Exec(`create sequence public.landed;
		create function public.hang_up() returns trigger language plpgsql as $$
		begin
			perform pg_terminate_backend(pg_backend_pid()) where nextval('public.landed') = 100;
			return new;
		end $$;
		create trigger hang_up before insert on ods._rows_member_profiles for each row execute function public.hang_up()`)
	records := alike(20_000)
	path := write(t, t.TempDir(), members, list("2026-03-01 10:00", records...))
	found, err := fetch.Scan(t.Context(), w.Pool, "feiqiu", path, &w.site)
	want(t, "error", err, nil)

	worker, _ := w.startWorker()
	result, err := worker.Run(t.Context(), queue.Request{
		Pipeline: "feiqiu", SiteID: &w.site, Tasks: []string{"ODS_MEMBER"}, Inputs: found.Inputs, Params: window.Params{"data_source": "offline"},
	})
	want(t, "error", err, nil)
	w.succeeds(result)
	w.Want("select last_value from public.landed", "20100")
	w.Want("select array_agg(payload::text order by record_key::int) = $1 from ods.member_profiles", "t", records)
}
