package fetch_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
	"strata/jobs/source/api/fetch"
	"strata/sql/pg/pgerror"
	"strata/sql/pg/pgtest"
)

const token = "s3cret-token-of-the-hall"

var shanghai = time.FixedZone("+08", 8*3600)

// warehouse is a database with site 1, and the settings of the process that loads it.
type warehouse struct {
	*pgtest.DB
	t       *testing.T
	site    int64
	options fetch.Options
}

func newWarehouse(t *testing.T) *warehouse {
	t.Parallel()
	w := &warehouse{DB: pgtest.New(t), t: t, options: fetch.Options{Pipeline: "feiqiu", Token: token}}
	w.Exec("update meta.etl_source set base_url = 'http://127.0.0.1:1'") // No test may reach the real service.
	w.useSite(1)
	return w
}

func (w *warehouse) useSite(site int64) {
	w.site = site
	w.Exec("select etl.add_site($1, 'feiqiu')", site)
}

// run works a request window by window, and commits it.
func (w *warehouse) run(request queue.Request) (result queue.Result) {
	w.t.Helper()
	if request.Pipeline == "" {
		request.Pipeline, request.SiteID = "feiqiu", &w.site
	}
	err := pgx.BeginFunc(w.t.Context(), w.Pool, func(tx pgx.Tx) (err error) {
		result, err = queue.RunHere(w.t.Context(), tx, window.Handlers{"fetch": fetch.New(w.options).Handle}, request)
		return err
	})
	if err != nil {
		w.t.Fatal(pgerror.Describe(err))
	}
	return result
}

// fetch runs one task over the business days from start to end, with settings in pairs.
func (w *warehouse) fetch(task, start, end string, settings ...string) queue.Result {
	w.t.Helper()
	return w.run(queue.Request{Tasks: strings.Split(task, ","), Start: start, End: end, Params: params(settings)})
}

// replay loads the files at a path.
func (w *warehouse) replay(path string, settings ...string) queue.Result {
	w.t.Helper()
	found, err := fetch.Scan(w.t.Context(), w.Pool, "feiqiu", path, &w.site)
	if err != nil || len(found.Inputs) == 0 {
		w.t.Fatalf("scanning %s: %+v, %v", path, found, err)
	}
	request := queue.Request{Inputs: found.Inputs, Params: params(append(settings, "data_source", "offline"))}
	for _, input := range found.Inputs {
		request.Tasks = append(request.Tasks, input.Task)
	}
	return w.run(request)
}

// load replays one file with the given name and text.
func (w *warehouse) load(name, text string, settings ...string) queue.Result {
	w.t.Helper()
	return w.replay(write(w.t, w.t.TempDir(), name, text), settings...)
}

func (w *warehouse) succeeds(result queue.Result) {
	w.t.Helper()
	if result.Status != "succeeded" || len(result.Problems) > 0 {
		w.t.Fatalf("the request %s: %+v", result.Status, result.Problems)
	}
}

// ends checks a request's status, and that its first problem says all of the phrases.
func (w *warehouse) ends(result queue.Result, status string, phrases ...string) {
	w.t.Helper()
	if result.Status != status || len(result.Problems) == 0 {
		w.t.Fatalf("the request %s with %+v; want %s with a problem", result.Status, result.Problems, status)
	}
	for _, phrase := range phrases {
		if !strings.Contains(result.Problems[0].Message, phrase) {
			w.t.Errorf("the message lacks %q: %s", phrase, result.Problems[0].Message)
		}
	}
}

// wantLive checks the keys of an entity that are not deleted now.
func (w *warehouse) wantLive(entity, keys string) {
	w.t.Helper()
	w.Want(`select coalesce(string_agg(record_key, ' ' order by length(record_key), record_key), '') from (
		select distinct on (record_key) * from ods.`+entity+` where site_id = $1 order by record_key, observed_at desc, seq desc) o
		where not is_delete`, keys, w.site)
}

func params(settings []string) window.Params {
	params := window.Params{}
	for i := 0; i < len(settings); i += 2 {
		params[settings[i]] = settings[i+1]
	}
	return params
}

func write(t *testing.T, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func reply(total int, records ...string) string {
	return fmt.Sprintf(`{"code":0,"msg":"","data":{"total":%d,"list":[%s]}}`, total, strings.Join(records, ","))
}

// recorded is a recording made at a local time. params are more members of its params.
func recorded(at, params string, replies ...string) string {
	pages := make([]string, len(replies))
	for i, r := range replies {
		pages[i] = fmt.Sprintf(`{"page":%d,"response":%s}`, i+1, r)
	}
	return fmt.Sprintf(`{"params":{%s},"dumped_at":"%s:00+08:00","pages":[%s]}`, params, strings.Replace(at, " ", "T", 1), strings.Join(pages, ","))
}

// list is a complete recording of a whole list.
func list(at string, records ...string) string {
	return recorded(at, "", reply(len(records), records...))
}

// march is a complete recording of the business days of March 2026 from first up to end.
func march(at string, first, end int, records ...string) string {
	asked := fmt.Sprintf(`"startTime":"2026-03-%02d 06:00:00","endTime":"2026-03-%02d 10:00:00"`, first, end)
	return recorded(at, asked, reply(len(records), records...))
}

func fee(id int, at string) string { return fmt.Sprintf(`{"id":%d,"create_time":"2026-%s"}`, id, at) }

// ids returns records with the ids from first to last, and the ids as wantLive takes them.
func ids(first, last int) (records []string, keys string) {
	for id := first; id <= last; id++ {
		records, keys = append(records, fmt.Sprintf(`{"id":%d}`, id)), fmt.Sprint(keys, " ", id)
	}
	return records, strings.TrimSpace(keys)
}

// call is a request that the server got.
type call struct {
	*http.Request
	body map[string]json.RawMessage
	// number counts from 1.
	number int
}

func (c call) text(name string) string { return strings.Trim(string(c.body[name]), `"`) }

// page cuts the page that a call asks for out of a list.
func (c call) page(records []string) string {
	var page, limit int
	_, _ = fmt.Sscan(c.text("page")+" "+c.text("limit"), &page, &limit)
	return reply(len(records), records[min((page-1)*limit, len(records)):min(page*limit, len(records))]...)
}

// serve points the warehouse at a server that answers one call at a time. It returns a way to take the calls so far.
func (w *warehouse) serve(answer func(http.ResponseWriter, call) string) (take func() []call) {
	var (
		mu    sync.Mutex
		calls []call
	)
	server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		c := call{Request: r, number: len(calls) + 1}
		_ = json.NewDecoder(r.Body).Decode(&c.body)
		calls = append(calls, c)
		_, _ = fmt.Fprint(out, answer(out, c))
	}))
	w.t.Cleanup(server.Close)
	w.options.Base = server.URL
	return func() (taken []call) {
		mu.Lock()
		defer mu.Unlock()
		taken, calls = calls, nil
		return taken
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}
