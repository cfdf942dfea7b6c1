package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
	"strata/jobs/pipeline/feiqiu/ledger"
	"strata/jobs/pipeline/feiqiu/smooth"
	"strata/jobs/source/api/fetch"
	"strata/sql/pg/pgtest"
)

const (
	site      = 7
	padding   = 2 * time.Hour
	wallClock = time.DateTime

	bills       = "settlement_records"
	topUps      = "recharge_settlements"
	services    = "assistant_service_records"
	redemptions = "group_buy_redemption_records"
	members     = "member_profiles"
	stockReport = "goods_stock_summary"
	receipts    = "settlement_ticket_details"
)

var shanghai = time.FixedZone("", 8*60*60)

// at reads a day, or a day and a time, on the hall's clock.
func at(text string) time.Time {
	moment, err := time.ParseInLocation(wallClock, text+"0000-00-00 00:00:00"[len(text):], shanghai)
	if err != nil {
		panic(err)
	}
	return moment
}

// record is one element of an API list.
type record = map[string]any

// recording is one fetch. A whole list has no from and to.
type recording struct {
	site         int64
	entity       string
	at, from, to time.Time
	records      []record
}

// save writes the recording into a folder of its own under dir, and returns that folder.
func (r recording) save(t *testing.T, dir string) string {
	t.Helper()
	params := record{"siteId": r.site}
	if !r.from.IsZero() {
		pad, start, end := padding, "startTime", "endTime"
		switch r.entity {
		case bills, topUps:
			start, end = "rangeStartTime", "rangeEndTime"
		case "payment_transactions":
			start, end = "StartPayTime", "EndPayTime"
		case stockReport:
			pad = 0
		}
		params[start], params[end] = r.from.Add(-pad).Format(wallClock), r.to.Add(pad).Format(wallClock)
	}

	list := []any{}
	for _, element := range r.records {
		switch r.entity {
		case bills, topUps:
			profile := record{"id": r.site, "tenant_id": 1, "shop_name": "Hall of " + r.at.Month().String()}
			element = record{"siteProfile": profile, "settleList": element}
		case receipts:
			element = record{"orderSettleId": element["orderSettleId"], "data": record{"data": element}}
		}
		list = append(list, element)
	}
	name, content := r.entity+".json", any(record{
		"params": params, "dumped_at": r.at, "total_records": len(list),
		"pages": []record{{"page": 1, "response": record{"code": 0, "data": record{"total": len(list), "list": list}}}},
	})
	if r.entity == receipts {
		name, content = r.at.Format("20060102_150405")+"_小票详情.json", list
	}

	folder, err := os.MkdirTemp(dir, fmt.Sprint(r.at.Unix(), "-"))
	must(t, err)
	text, err := json.Marshal(content)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, name), text, 0o600))
	return folder
}

// warehouse is a database with workers, which loads recordings as strata run does.
type warehouse struct {
	*pgtest.DB
	t       *testing.T
	workers []*queue.Worker
}

// newWarehouse runs setUp before any worker connects.
func newWarehouse(t *testing.T, workers int, setUp ...string) *warehouse {
	t.Helper()
	w := &warehouse{DB: pgtest.Distributed(t), t: t}
	for _, statement := range setUp {
		w.Exec(statement)
	}
	w.Pool.Reset()
	handlers := window.Handlers{
		"fetch": fetch.New(fetch.Options{}).Handle, "smooth": smooth.Handle, "ledger": ledger.Handle,
	}
	for range workers {
		worker, err := queue.Start(t.Context(), w.Pool, queue.Config{Handlers: handlers})
		must(t, err)
		t.Cleanup(worker.Stop)
		w.workers = append(w.workers, worker)
	}
	return w
}

// inputs saves recordings, and returns them in the order given.
func (w *warehouse) inputs(recordings ...recording) (inputs []queue.Input) {
	w.t.Helper()
	dir := w.t.TempDir()
	for _, r := range recordings {
		found, err := fetch.Scan(w.t.Context(), w.Pool, "feiqiu", r.save(w.t, dir), &r.site)
		must(w.t, err)
		if len(found.Inputs) != 1 {
			w.t.Fatalf("a recording of %s was not recognised: %+v", r.entity, found)
		}
		inputs = append(inputs, found.Inputs...)
	}
	return inputs
}

// run works a request on one of the workers. Without inputs it only redoes what is stale.
func (w *warehouse) run(worker int, request queue.Request) (queue.Result, error) {
	request.Pipeline, request.AddSites = "feiqiu", true
	if len(request.Inputs) == 0 {
		request.Flow, request.Layers = "", []string{"DWD", "DWS", "INDEX"}
	}
	result, err := w.workers[worker].Run(w.t.Context(), request)
	if err == nil {
		err = result.Err()
	}
	return result, err
}

// load lands recordings in the order given and runs all that follows, in one request.
func (w *warehouse) load(recordings ...recording) queue.Result {
	w.t.Helper()
	result, err := w.run(0, queue.Request{Inputs: w.inputs(recordings...)})
	must(w.t, err)
	return result
}

// loadDWD stops after DWD.
func (w *warehouse) loadDWD(recordings ...recording) queue.Result {
	w.t.Helper()
	result, err := w.run(0, queue.Request{Inputs: w.inputs(recordings...), Flow: "api_ods_dwd"})
	must(w.t, err)
	return result
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
