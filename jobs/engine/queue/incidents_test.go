package queue_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"strata/jobs/engine/alert"
	"strata/jobs/engine/monitor"
	"strata/jobs/engine/queue"
)

// listen returns a function that gives the kinds and subjects announced since it was last called.
func (s shop) listen() func() string {
	s.t.Helper()
	conn, err := s.Pool.Acquire(s.t.Context())
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(conn.Release)
	if _, err := conn.Exec(s.t.Context(), "listen strata_incident"); err != nil {
		s.t.Fatal(err)
	}
	return func() string {
		s.Exec("notify strata_incident, 'null'")
		var heard []string
		for {
			note, err := conn.Conn().WaitForNotification(s.t.Context())
			var incident *alert.Incident
			if err != nil || json.Unmarshal([]byte(note.Payload), &incident) != nil {
				s.t.Fatal(note, err)
			}
			if incident == nil {
				return strings.Join(heard, ", ")
			}
			heard = append(heard, incident.Kind+" "+incident.Subject)
		}
	}
}

func (s shop) webhook(settings map[string]string, reply http.HandlerFunc) *alert.Webhook {
	s.t.Helper()
	server := httptest.NewServer(reply)
	s.t.Cleanup(server.Close)
	settings["STRATA_WEBHOOK_URL"] = server.URL + "/hook?key=hush"
	webhook, err := alert.FromEnvironment(func(name string) string { return settings[name] })
	if err != nil {
		s.t.Fatal(err)
	}
	return webhook
}

func TestEachIncidentIsAnnouncedOnce(t *testing.T) {
	s := newShop(t)
	heard, bodies := s.listen(), make(chan string, 100)
	webhook := s.webhook(map[string]string{}, func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		bodies <- string(body)
	})
	s.worker(queue.Config{Resident: true, Webhook: webhook})
	s.worker(queue.Config{Resident: true, Webhook: webhook})
	want := func(announced string) {
		t.Helper()
		if got := heard(); got != announced {
			t.Errorf("heard %q, want %q", got, announced)
		}
	}

	s.Exec("insert into shop.trap values ('2026-01-26', 'fail'), ('2026-02-03', 'fail')")
	s.await(s.enqueue("site_id => 1"), "failed")
	s.await(s.enqueue("site_id => 1"), "failed")
	want("failure DAILY")
	s.Want("select state from etl.status order by site_id", "failing\nempty")

	s.Exec("delete from shop.trap; select etl.register_check('few', 'TOTAL', 'row_count', blocking => false, min_rows => 2)")
	s.run("site_id => 1")
	s.Exec("update shop.sale set amount = 2")
	s.Want("select state from etl.status order by site_id", "stale\nempty")
	s.run("site_id => 1")
	want("check few")
	s.Want("select state from etl.status order by site_id", "fresh\nempty")

	s.Exec("insert into shop.trap values ('2026-01-26', 'fail'); update shop.sale set amount = 3")
	s.await(s.enqueue("site_id => 1"), "failed")
	want("failure DAILY")

	s.Await("select kind, is_open, sent_at is not null from etl.incidents order by incident_id", "failure | f | t\ncheck | t | t\nfailure | t | t")
	close(bodies)
	var all string
	for body := range bodies {
		all += body
	}
	if strings.Count(all, `"incident_id"`) != 3 || !strings.Contains(all, "DAILY, site 1, 2026-01-26 to 2026-01-27: the till is broken") {
		t.Errorf("the webhook got %s", all)
	}
}

func TestATokensEndIsAnnounced48HoursAhead(t *testing.T) {
	s := newShop(t)
	heard := s.listen()
	s.Exec("select etl.register_source('till', 'shop', 'http://127.0.0.1:1', token_variable => 'TILL_TOKEN')")
	for _, step := range [][2]string{{"49 hours", ""}, {"47 hours", "token till"}, {"-1 hour", ""}, {"30 days", ""}, {"1 hour", "token till"}} {
		s.Exec("select meta.note_token('till', 1, 'TILL_TOKEN_FILE', now() + $1::text::interval, 'new')", step[0])
		s.tick("0")
		if got := heard(); got != step[1] {
			t.Errorf("with %s left: heard %q, want %q", step[0], got, step[1])
		}
	}
	s.Want("select message ~ '^site 1: the token in TILL_TOKEN_FILE expires at' from etl.incidents where is_open", "t")
}

func TestChatWebhooks(t *testing.T) {
	s := newShop(t)
	s.Exec(`select meta.open_incident('shop', 1, 'failure', 'DAILY', 'DAILY', '<at user_id="all"></at>' || repeat('坏', 5000))`)
	for _, c := range []struct{ format, secret, refusal, query, body string }{
		{"wecom", "", `{"errcode":93000,"errmsg":"bad key hush"}`, "key=hush", `{"msgtype":"text","text":{"content":"Strata incident 1, shop: ＜at`},
		{"dingtalk", "s", `{"errcode":310000}`, "key=hush&sign=", `{"msgtype":"text","text":{"content":"Strata incident 1`},
		{"feishu", "s", `{"code":19021}`, "key=hush", `"},"msg_type":"text","sign":"`},
	} {
		replies := make(chan string, 2)
		replies <- c.refusal
		replies <- `{"errcode":0,"code":0}`
		webhook := s.webhook(map[string]string{"STRATA_WEBHOOK_FORMAT": c.format, "STRATA_WEBHOOK_SECRET": c.secret}, func(w http.ResponseWriter, r *http.Request) {
			if body, _ := io.ReadAll(r.Body); !strings.Contains(string(body), c.body) || len(body) > 2048 || !strings.HasPrefix(r.URL.RawQuery, c.query) {
				t.Errorf("%s got %s with %s", c.format, r.URL, body)
			}
			fmt.Fprint(w, <-replies)
		})
		s.Exec("update meta.etl_incident set sent_at = null, send_after = now()")
		if err := webhook.Deliver(t.Context(), s.Pool); err == nil || strings.Contains(err.Error(), "hush") {
			t.Errorf("%s: a refusal gave %v", c.format, err)
		}
		for _, wantSent := range []string{"f", "t"} {
			if err := webhook.Deliver(t.Context(), s.Pool); err != nil {
				t.Error(err)
			}
			s.Want("update meta.etl_incident set send_after = now() returning sent_at is not null", wantSent)
		}
	}

	s.Exec("update meta.etl_incident set sent_at = null")
	hangsUp := s.webhook(map[string]string{}, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	if err := hangsUp.Deliver(t.Context(), s.Pool); err == nil || strings.Contains(err.Error(), "hush") {
		t.Errorf("a lost connection gave %v", err)
	}
	if _, err := alert.FromEnvironment(func(string) string { return "example.com/hush" }); err == nil || strings.Contains(err.Error(), "hush") {
		t.Errorf("a malformed URL gave %v", err)
	}
}

func TestHealthAndMetrics(t *testing.T) {
	s := newShop(t)
	want := func(path string, status int, texts ...string) {
		t.Helper()
		reply := httptest.NewRecorder()
		monitor.Handler(s.Pool).ServeHTTP(reply, httptest.NewRequestWithContext(context.Background(), http.MethodGet, path, nil))
		for _, text := range texts {
			if reply.Code != status || !strings.Contains(reply.Body.String(), text) {
				t.Errorf("%s: status %d, want %d and %s in:\n%s", path, reply.Code, status, text, reply.Body)
			}
		}
	}
	want("/healthz", 503, "no worker")
	request := s.enqueue("site_id => 1")
	want("/metrics", 200, `strata_site_state{pipeline="shop",site_id="1",state="waiting"} 1`, `strata_stale_tasks{pipeline="shop",site_id="1"} 1`)

	s.worker(queue.Config{})
	s.await(request, "succeeded")
	want("/healthz", 200, "ok")
	want("/metrics", 200, "strata_up 1", "strata_workers 1", `strata_windows_last_hour{status="succ",task="DAILY"} 2`,
		`strata_data_through_timestamp_seconds{pipeline="shop",site_id="1"} 1.7702496e+09`) // 5 February, 08:00 in Shanghai

	s.Pool.Close()
	want("/healthz", 503, "does not answer")
	want("/metrics", 200, "strata_up 0")
}

func TestAnErrorQuotesNoRow(t *testing.T) {
	s := newShop(t)
	s.Exec("alter table shop.total add constraint small check (amount < 100); update shop.sale set amount = 4711 where sale_id = 0")
	s.worker(queue.Config{})
	s.await(s.enqueue("site_id => 1"), "failed")
	s.Want(`select error ~ 'violates check constraint "small"', error ~ '4721' from etl.requests`, "t | f")
}

func TestAlertsKeepToTheReceiversLimits(t *testing.T) {
	s := newShop(t)
	texts := make(chan string, 100)
	settings := map[string]string{"STRATA_WEBHOOK_FORMAT": "wecom"}
	webhook := s.webhook(settings, func(_ http.ResponseWriter, r *http.Request) {
		var body struct{ Text struct{ Content string } }
		if err := json.NewDecoder(r.Body).Decode(&body); err != nil || len(body.Text.Content) > 2048 {
			t.Errorf("a text of %d bytes: %v", len(body.Text.Content), err)
		}
		texts <- body.Text.Content
	})
	deliver := func() {
		var workers sync.WaitGroup
		for range 3 {
			workers.Go(func() {
				if err := webhook.Deliver(t.Context(), s.Pool); err != nil {
					t.Error(err)
				}
			})
		}
		workers.Wait()
	}
	const open = `select meta.open_incident('shop', site, 'failure', 'T' || site % 30, null, repeat('坏', 500))
		from generate_series($1::int, $2::int) as site`

	s.Exec(open, 1, 300)
	deliver()
	if text := <-texts; len(texts) > 0 || !strings.HasPrefix(text, "Strata: 300 incidents") || !strings.Contains(text, "(and 9 like it)") {
		t.Errorf("a backlog gave %q, and %d more", text, len(texts))
	}

	for site := 301; site <= 330; site++ {
		s.Exec(open, site, site)
		deliver()
	}
	if len(texts) != 19 {
		t.Errorf("%d messages followed the digest within the minute, want 19", len(texts))
	}
	s.Exec("update meta.etl_alert set sent_at = sent_at - interval '2 minutes'")
	deliver()
	if len(texts) != 20 {
		t.Errorf("the rest took %d messages, want 1", len(texts)-19)
	}
	s.Want("select count(*) from etl.incidents where sent_at is null", "0")
}

func TestACommandPrunesHistory(t *testing.T) {
	s := newShop(t)
	s.Exec(`insert into meta.etl_request (pipeline, tasks, processing_mode, params, priority, outcome, finished_at)
		select 'shop', '{}', 'increment_only', '{}', 2, 'succeeded', now() - make_interval(days => case when n > 1 then 181 else 179 end)
		from generate_series(1, 700) as n`)
	s.worker(queue.Config{}).Stop()
	s.Want("select request_id from etl.requests", "1")
}
