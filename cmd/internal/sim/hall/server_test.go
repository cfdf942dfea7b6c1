package hall_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"strata/cmd/internal/sim/hall"
)

const billsPath = "/Site/GetAllOrderSettleList"

type answer struct {
	status     int
	retryAfter string
	body       []byte
	err        error
}

// serve returns a function that posts to the hall over real HTTP.
func serve(t *testing.T, h *hall.Hall) func(path, body string) answer {
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	return func(path, body string) answer {
		t.Helper()
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, server.URL+"/apiprod/admin/v1"+path, strings.NewReader(body))
		request.Header.Set("Authorization", "Bearer "+hall.DefaultToken)
		response, err := server.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		text, err := io.ReadAll(response.Body)
		return answer{response.StatusCode, response.Header.Get("Retry-After"), text, errors.Join(err, response.Body.Close())}
	}
}

func billsPage(page int, from, to time.Time) string {
	return fmt.Sprintf(`{"siteId":%d,"page":%d,"limit":10,"settleType":0,"rangeStartTime":%q,"rangeEndTime":%q}`,
		site, page, from.Format(time.DateTime), to.Format(time.DateTime))
}

// allBills pages through a window, and returns the last total and the distinct ids.
func allBills(t *testing.T, post func(string, string) answer, from, to time.Time) (total int, ids map[int64]bool) {
	t.Helper()
	ids = map[int64]bool{}
	for page := 1; page == 1 || (page-1)*10 < total; page++ {
		data := decode[struct {
			Data struct {
				Total      int
				SettleList []struct{ SettleList struct{ ID int64 } }
			}
		}](t, post(billsPath, billsPage(page, from, to)).body).Data
		total = data.Total
		for _, b := range data.SettleList {
			ids[b.SettleList.ID] = true
		}
	}
	return total, ids
}

func TestRecordingsHoldWhatTheServerAnswers(t *testing.T) {
	t.Parallel()
	h, dir := hall.New(small(60)), t.TempDir()
	post := serve(t, h)
	if err := h.WriteRecordings(dir, site, on(0), on(60)); err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(dir, "*.json"))
	if files = append(files, filepath.Join(dir, "2026-01-05", "goods_stock_summary.json")); len(files) != 23 {
		t.Fatalf("files: %v", files)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(file, hall.Receipts) {
			first := decode[[]map[string]json.RawMessage](t, text)[0]
			got := post("/Order/GetOrderSettleTicketNew", fmt.Sprintf(`{"orderSettleId":%s}`, first["orderSettleId"]))
			if !bytes.Contains(got.body, first["data"]) || !bytes.Contains(got.body, []byte("actualPayment")) {
				t.Errorf("receipt: %s", got.body)
			}
			continue
		}
		recording := decode[struct {
			Endpoint string
			Params   fields
			DumpedAt string `json:"dumped_at"`
			Total    int    `json:"total_records"`
			Pages    []struct {
				Page     int
				Response json.RawMessage
			}
		}](t, text)
		if recording.Total == 0 || len(recording.Pages) != (recording.Total+99)/100 || recording.DumpedAt != "2026-03-02T08:00:00+08:00" {
			t.Errorf("%s: %.300s", file, text)
		}
		for _, page := range recording.Pages {
			recording.Params["page"], recording.Params["limit"] = page.Page, 100
			body, _ := json.Marshal(recording.Params)
			if got := post(recording.Endpoint, string(body)); !bytes.Equal(got.body, page.Response) {
				t.Fatalf("%s page %d: %.200s", file, page.Page, got.body)
			}
		}
	}
}

func TestWrongRequestsAreRefused(t *testing.T) {
	t.Parallel()
	h := hall.New(small(2))
	post, good := serve(t, h), billsPage(1, on(0), on(1))
	for _, c := range []struct{ path, body, want string }{
		{billsPath, strings.Replace(good, `"limit":10`, `"limit":101`, 1), "limit is 1 to 100"},
		{billsPath, strings.Replace(good, `"settleType":0,`, "", 1), "settleType must be 0"},
		{billsPath, strings.Replace(good, " 08:00:00", "", 1), "YYYY-MM-DD HH:MM:SS"},
		{billsPath, "{", "not a JSON object"},
		{"/Site/Nothing", good, "no such endpoint"},
		{"/TenantGoods/GetGoodsInventoryList", good, "siteId must be an array"},
		{"/TenantGoods/GetGoodsSalesList", good, `"total":0`},
	} {
		if got := post(c.path, c.body); !bytes.Contains(got.body, []byte(c.want)) {
			t.Errorf("%s %s: %.200s", c.path, c.body, got.body)
		}
	}
	h.SetToken("another")
	if got := post(billsPath, good); got.status != http.StatusUnauthorized {
		t.Errorf("old token: status %d", got.status)
	}
}

func TestFaults(t *testing.T) {
	t.Parallel()
	h := hall.New(small(3))
	post, request := serve(t, h), billsPage(1, on(0), on(3))
	healthy := post(billsPath, request)
	for kind, spoilt := range map[hall.FaultKind]func(answer) bool{
		hall.RateLimit:   func(a answer) bool { return a.status == 429 && a.retryAfter == "2" },
		hall.ServerError: func(a answer) bool { return a.status == 500 },
		hall.RejectToken: func(a answer) bool { return a.status == 401 },
		hall.CutOff:      func(a answer) bool { return errors.Is(a.err, io.ErrUnexpectedEOF) },
		hall.ErrorCode:   func(a answer) bool { return a.status == 200 && bytes.Contains(a.body, []byte(`"code":500`)) },
		hall.Rewrite:     func(a answer) bool { return bytes.Contains(a.body, []byte("PAYTIME")) },
	} {
		h.Inject(hall.Fault{Kind: kind, Times: 1, Wait: 2 * time.Second, Rewrite: bytes.ToUpper})
		if got := post(billsPath, request); !spoilt(got) {
			t.Errorf("%s: %d %.100s", kind, got.status, got.body)
		}
		if got := post(billsPath, request); !bytes.Equal(got.body, healthy.body) || h.Heal() != 1 {
			t.Errorf("%s did not end: %.100s", kind, got.body)
		}
	}

	h.Inject(hall.Fault{Kind: hall.FailReceipts})
	h.Inject(hall.Fault{Kind: hall.ServerError, Entity: hall.Members})
	bills := h.Records(site, hall.Bills, open, open)
	if got := post("/Order/GetOrderSettleTicketNew", fmt.Sprintf(`{"orderSettleId":%d}`, bills[0].ID)); !bytes.Contains(got.body, []byte(`"code":1400`)) {
		t.Errorf("receipt: %s", got.body)
	}
	if total, ids := allBills(t, post, on(0), on(3)); total != len(bills) || len(ids) != total {
		t.Errorf("other endpoints' faults: %d of %d bills", len(ids), total)
	}
	h.Inject(hall.Fault{Kind: hall.ShiftPages})
	if total, ids := allBills(t, post, on(0), on(3)); total != len(bills) || len(ids) >= total {
		t.Errorf("shifting pages: %d of %d bills", len(ids), total)
	}
	h.Heal()
	h.Inject(hall.Fault{Kind: hall.TruncateWindow})
	if total, ids := allBills(t, post, on(0), on(3)); len(ids) != total || ids[bills[0].ID] || !ids[bills[len(bills)-1].ID] {
		t.Errorf("truncated window: %d of %d bills", len(ids), total)
	}
}

func TestEditsShowInPagesAndInTheTruth(t *testing.T) {
	t.Parallel()
	h := hall.New(small(3))
	post, before := serve(t, h), h.Takings(site)
	first := live(t, h, hall.Bills, open, open)[0]
	id := first.sum("id")
	expect := func(step string, err error, day0, day1 int, gross hall.Money) {
		t.Helper()
		_, ids := allBills(t, post, on(1), on(2))
		got := h.Takings(site)
		if err != nil || got[0].Sales != before[0].Sales+day0 || got[1].Sales != before[1].Sales+day1 || ids[id] != (day1 == 1) ||
			(day0+day1 == 0 && got[0].Gross+got[1].Gross != before[0].Gross+before[1].Gross+gross) {
			t.Errorf("%s: %v\n%+v\nwas %+v", step, err, got, before)
		}
	}
	expect("edit", h.Edit(site, hall.Bills, id, map[string]any{"goodsMoney": hall.Money(first.sum("goodsMoney") + 1234)}), 0, 0, 1234)
	expect("move", h.Move(site, hall.Bills, id, on(1)), -1, 1, 1234)
	expect("delete", h.Delete(site, hall.Bills, id), -1, 0, 0)
	expect("restore", h.Restore(site, hall.Bills, id), -1, 1, 1234)
	if h.Edit(site, hall.Bills, id, map[string]any{"goodsMony": 1}) == nil || h.Delete(site, hall.Bills, 1) == nil {
		t.Error("an unknown field or id is accepted")
	}
}
