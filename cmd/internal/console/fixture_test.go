package console

import (
	"bytes"
	"fmt"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	simulator "strata/cmd/internal/sim/hall"
	"strata/cmd/internal/sim/shoppers"
	"strata/jobs/engine/monitor"
	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
	"strata/jobs/pipeline/behavior/clickstream"
	"strata/jobs/pipeline/feiqiu/ledger"
	"strata/jobs/pipeline/feiqiu/smooth"
	"strata/jobs/source/api/fetch"
	"strata/sql/examples"
	"strata/sql/pg/pgtest"
)

const (
	adminToken = "the-administrator's token"
	// As floats these two ids are the same number.
	ownSite   int64 = 9007199254740993
	otherSite int64 = 9007199254740992
)

// warehouse is a database with a worker and a console.
type warehouse struct {
	*pgtest.DB
	t      *testing.T
	url    string
	worker *queue.Worker
}

func serve(t *testing.T, db *pgtest.DB, fetcher *fetch.Fetcher) *warehouse {
	t.Helper()
	worker, err := queue.Start(t.Context(), db.Pool, queue.Config{Handlers: window.Handlers{
		"fetch": fetcher.Handle, "smooth": smooth.Handle, "ledger": ledger.Handle,
		clickstream.Worker: new(clickstream.Importer).Handle}})
	must(t, err)
	t.Cleanup(worker.Stop)
	server := httptest.NewServer(New(Config{Pool: db.Pool, Token: adminToken, Work: worker.Run,
		Health: monitor.Health(db.Pool)}))
	t.Cleanup(server.Close)
	return &warehouse{db, t, server.URL, worker}
}

// loaded has two simulated halls with five weeks of business, and a small clickstream.
func loaded(t *testing.T) *warehouse {
	t.Helper()
	halls := simulator.New(simulator.Config{
		Seed: 1, Sites: []int64{ownSite, otherSite}, BillsPerDay: 12,
		Start: time.Date(2026, 2, 1, 8, 0, 0, 0, simulator.Zone),
		Now:   time.Date(2026, 3, 9, 8, 0, 0, 0, simulator.Zone)})
	api := httptest.NewServer(halls)
	t.Cleanup(api.Close)
	w := serve(t, pgtest.Distributed(t),
		fetch.New(fetch.Options{Pipeline: "feiqiu", Base: api.URL, Token: simulator.DefaultToken}))
	w.Exec(fmt.Sprintf("select etl.add_site(%d, 'feiqiu'), etl.add_site(%d, 'feiqiu');", ownSite, otherSite) +
		examples.PayRules)
	w.Exec("update meta.etl_task_config set enabled = false where task_code = any ($1)",
		[]string{simulator.Task(simulator.Receipts),
			simulator.Task(simulator.StockReport)}) // Their many calls feed no page.
	w.run(queue.Request{Pipeline: "feiqiu", Start: "2026-02-01", End: "2026-03-09"})

	events := filepath.Join(t.TempDir(), "events.csv")
	must(t, shoppers.WriteFile(t.Context(), events, shoppers.Config{Seed: 1, Events: 3000, Days: 4}))
	w.run(queue.Request{Pipeline: clickstream.Pipeline,
		Inputs: []queue.Input{{Task: clickstream.Task, Input: clickstream.File{Path: events}}}})
	return w
}

// in gives a subtest the same warehouse, reporting to itself.
func (w *warehouse) in(t *testing.T) *warehouse { return &warehouse{w.For(t), t, w.url, w.worker} }

func (w *warehouse) run(request queue.Request) {
	w.t.Helper()
	result, err := w.worker.Run(w.t.Context(), request)
	must(w.t, err)
	must(w.t, result.Err())
}

// issue returns the token of a new login. Without sites it has all.
func (w *warehouse) issue(name, rights string, sites ...int64) string {
	return w.Rows("select etl.issue_login($1, $2, $3)", name, strings.Split(rights, ","), sites)
}

// breakDay makes one day's finance fail until mend is called, and returns the request that failed.
func (w *warehouse) breakDay(site int64, day string) (request string, mend func()) {
	w.t.Helper()
	name := fmt.Sprintf("broken_%d", site)
	w.Exec(fmt.Sprintf(`alter table dws.dws_finance_daily_summary add constraint %s
		check (site_id <> %d or stat_date <> '%s') not valid`, name, site, day))
	request = w.Rows(`select etl.enqueue('feiqiu', $1, '{DWS_FINANCE_DAILY}', null, $2::text::date,
		$2::text::date + 1)`, site, day)
	w.Await("select status from etl.requests where request_id = "+request, "failed")
	return request, func() { w.Exec("alter table dws.dws_finance_daily_summary drop constraint " + name) }
}

func (w *warehouse) retry(request string) {
	w.t.Helper()
	w.want(w.post(adminToken, "/operations", "action=retry&request="+request), http.StatusOK,
		"Request "+request+" is queued again.")
	w.Await("select status from etl.requests where request_id = "+request, "succeeded")
}

type reply struct {
	status int
	header http.Header
	body   string
}

var markup = regexp.MustCompile(`(?s)<style>.*?</style>|<[^>]*>`)

// text is what a person reads, with single spaces.
func (r reply) text() string {
	return strings.Join(strings.Fields(html.UnescapeString(markup.ReplaceAllString(r.body, " "))), " ")
}

// send follows no redirect. Headers are names and values.
func (w *warehouse) send(token, method, address string, body io.Reader, headers ...string) reply {
	w.t.Helper()
	request, err := http.NewRequestWithContext(w.t.Context(), method, w.url+address, body)
	must(w.t, err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	must(w.t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	must(w.t, err)
	return reply{response.StatusCode, response.Header, string(content)}
}

func (w *warehouse) get(token, address string, headers ...string) reply {
	w.t.Helper()
	return w.send(token, http.MethodGet, address, nil, headers...)
}

func (w *warehouse) post(token, address, form string, headers ...string) reply {
	w.t.Helper()
	return w.send(token, http.MethodPost, address, strings.NewReader(form),
		append(headers, "Content-Type", "application/x-www-form-urlencoded")...)
}

func (w *warehouse) upload(token, address, content string, fields ...string) reply {
	w.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for fields = append(fields, "action", "upload"); len(fields) > 0; fields = fields[2:] {
		must(w.t, form.WriteField(fields[0], fields[1]))
	}
	file, err := form.CreateFormFile("file", "ledger.csv")
	must(w.t, err)
	_, err = io.WriteString(file, content)
	must(w.t, err)
	must(w.t, form.Close())
	return w.send(token, http.MethodPost, address, &body, "Content-Type", form.FormDataContentType())
}

// want fails the test unless the reply has the status and reads as each of the texts.
func (w *warehouse) want(r reply, status int, texts ...string) {
	w.t.Helper()
	if r.status != status {
		w.t.Errorf("status %d, want %d: %.1500s", r.status, status, r.text())
		return
	}
	for _, text := range texts {
		if !strings.Contains(r.text(), text) {
			w.t.Errorf("no %q in: %.3000s", text, r.text())
		}
	}
}

var anchor = regexp.MustCompile(`<a [^>]*href="(/[^"#]*)`)

// crawl follows a login's links, one of each shape, and returns the replies by address. All must be 200.
func (w *warehouse) crawl(token string, headers ...string) map[string]reply {
	w.t.Helper()
	replies, seen := map[string]reply{}, map[string]bool{}
	for waiting := []string{"/"}; len(waiting) > 0; waiting = waiting[1:] {
		r := w.get(token, waiting[0], headers...)
		if replies[waiting[0]] = r; r.status != http.StatusOK {
			w.t.Errorf("%s: status %d: %.1500s", waiting[0], r.status, r.text())
		}
		for _, match := range anchor.FindAllStringSubmatch(r.body, -1) {
			address := html.UnescapeString(match[1])
			parsed, err := url.Parse(address)
			must(w.t, err)
			query := parsed.Query()
			isVariant := query.Has("lang") || query.Get("format") == "xlsx" || strings.Contains(address, ".sort=") ||
				strings.Contains(address, ".page=")
			if shape := parsed.Path + " " + query.Get("export"); !seen[shape] && !isVariant {
				seen[shape], waiting = true, append(waiting, address)
			}
		}
	}
	return replies
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
