package fetch_test

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"strata/jobs/engine/queue"
)

func TestCallsAreAsTheAPIWantsThem(t *testing.T) {
	w := newWarehouse(t)
	w.useSite(9007199254740993)
	w.options.Headers = map[string]string{"Origin": "https://example.com"}
	take := w.serve(func(http.ResponseWriter, call) string { return reply(0) })
	w.options.Base += "/v1/"
	w.succeeds(w.fetch("ODS_ORDER,ODS_STORE_GOODS,ODS_PAYMENT,ODS_INVENTORY_STOCK", "2026-03-01", "2026-03-02"))

	var got []string
	for _, c := range take() {
		got = append(got, fmt.Sprintf("%s %s %s", c.Method, c.URL, c.body))
		want(t, "headers", fmt.Sprint(c.Header["Authorization"], c.Header["Content-Type"], c.Header["Accept"], c.Header["Origin"]),
			"[Bearer "+token+"] [application/json] [application/json, text/plain, */*] [https://example.com]")
	}
	slices.Sort(got)
	want(t, "calls", strings.Join(got, "\n"), strings.Join([]string{
		`POST /v1/PayLog/GetPayLogListPage map[EndPayTime:"2026-03-02 10:00:00" StartPayTime:"2026-03-01 06:00:00" limit:100 page:1 siteId:9007199254740993]`,
		`POST /v1/Site/GetAllOrderSettleList map[limit:100 page:1 rangeEndTime:"2026-03-02 10:00:00" rangeStartTime:"2026-03-01 06:00:00" settleType:0 siteId:9007199254740993]`,
		`POST /v1/TenantGoods/GetGoodsInventoryList map[limit:100 page:1 siteId:[9007199254740993]]`,
		`POST /v1/TenantGoods/GetGoodsStockReport map[endTime:"2026-03-02 08:00:00" limit:100 page:1 siteId:9007199254740993 startTime:"2026-03-01 08:00:00"]`,
	}, "\n"))
	w.Want(coveredDays, "03-01 08:00|03-02 08:00", "ODS_PAYMENT", w.site)
}

func TestShiftingPagesLoseNothing(t *testing.T) {
	w := newWarehouse(t)
	w.options.PageSize = 2
	var passes [][][]string // What each page of each pass is cut from. The last pass repeats.
	pass := -1
	take := w.serve(func(_ http.ResponseWriter, c call) string {
		if c.number == 1 {
			pass = -1
		}
		if c.text("page") == "1" {
			pass = min(pass+1, len(passes)-1)
			return c.page(passes[pass][0])
		}
		return c.page(passes[pass][1])
	})
	of := func(keys string) (records []string) {
		for _, key := range keys {
			records = append(records, `{"id":`+string(key)+`}`)
		}
		return records
	}
	fetch := func(lists ...string) {
		passes = nil
		for _, pages := range lists {
			first, later, _ := strings.Cut(pages, ">")
			passes = append(passes, [][]string{of(first), of(later)})
		}
		take()
	}

	fetch("1234>3124", "3124>3124") // 3 moves to the front, so 2 comes twice.
	w.succeeds(w.fetch("ODS_MEMBER", "", ""))
	w.wantLive("member_profiles", "1 2 3 4")
	want(t, "calls", len(take()), 4)

	fetch("1234>2345", "2345>2345") // 1 goes and 5 comes, so 3 is skipped while the total holds.
	w.succeeds(w.fetch("ODS_MEMBER", "", ""))
	w.Want("select string_agg(record_key, ' ') from ods.member_profiles where is_delete", "1")

	fetch("2345>2345") // With nothing to delete, one pass will do.
	w.succeeds(w.fetch("ODS_MEMBER", "", ""))
	want(t, "calls", len(take()), 2)

	fetch("2346>4236") // 4 never shows.
	w.ends(w.fetch("ODS_MEMBER", "", ""), "failed", "3 distinct records came of a reported total of 4")
	w.wantLive("member_profiles", "2 3 4 5 6")
}

func TestAnEndpointThatIgnoresPagingIsNotReadForever(t *testing.T) {
	w := newWarehouse(t)
	w.serve(func(http.ResponseWriter, call) string { return `{"code":0,"data":[{"id":1}]}` })
	w.ends(w.fetch("ODS_MEMBER", "", ""), "failed", "paging to none")
	w.Exec("update meta.etl_endpoint set paging = 'none'")
	w.succeeds(w.fetch("ODS_MEMBER", "", ""))
}

func TestOnlyACompleteAnswerMovesTheCursor(t *testing.T) {
	w := newWarehouse(t)
	var answer string
	w.serve(func(_ http.ResponseWriter, c call) string {
		if c.text("page") != "1" {
			return reply(3)
		}
		return answer
	})
	one := fee(1, "03-01 08:00:00")

	answer = reply(3, one)
	w.ends(w.fetch("ODS_TABLE_USE", "2026-03-01", "2026-03-02"), "failed", "incomplete")
	answer = reply(0)
	w.succeeds(w.fetch("ODS_TABLE_USE", "2026-03-01", "2026-03-02", "allow_empty_advance", "false"))
	w.Want(coveredDays, "", "ODS_TABLE_USE", w.site)

	answer = reply(2, fee(2, "03-01 08:00:00"), fee(2, "03-01 08:00:00"))
	w.succeeds(w.fetch("ODS_TABLE_USE", "2026-03-01", "2026-03-02"))
	w.Want(coveredDays, "03-01 08:00|03-02 08:00", "ODS_TABLE_USE", w.site)
	w.wantLive("table_fee_transactions", "1 2")
}

func TestAWindowWhoseStartIsCutOff(t *testing.T) {
	w := newWarehouse(t)
	var oldest, cutCalls int
	take := w.serve(func(_ http.ResponseWriter, c call) string {
		var records []string
		for day := oldest; day <= 7; day++ {
			if at := fmt.Sprintf("03-%02d 12:00:00", day); "2026-"+at >= c.text("startTime") && "2026-"+at <= c.text("endTime") {
				records = append(records, fee(day, at))
			}
		}
		if c.number <= cutCalls {
			records = records[len(records)/2:]
		}
		return c.page(records)
	})
	fetch := func(from, cut int) queue.Result {
		take()
		oldest, cutCalls = from, cut
		return w.fetch("ODS_TABLE_USE", "2026-03-01", "2026-03-08")
	}

	w.ends(fetch(1, 99), "failed", "cuts off the start", "--window-split-days")
	w.Want(coveredDays, "", "ODS_TABLE_USE", w.site)
	w.succeeds(fetch(1, 1))
	w.wantLive("table_fee_transactions", "1 2 3 4 5 6 7")
	w.succeeds(fetch(4, 0)) // The service no longer keeps the oldest days.
	w.wantLive("table_fee_transactions", "1 2 3 4 5 6 7")
}

func TestPassingFaultsAreRetried(t *testing.T) {
	w := newWarehouse(t)
	w.options.Retries = 1
	good := reply(1, member(1, "A"))
	var throttledAt, retriedAt time.Time
	for name, fault := range map[string]func(http.ResponseWriter, call) string{
		"500": func(out http.ResponseWriter, _ call) string {
			out.WriteHeader(http.StatusInternalServerError)
			return ""
		},
		"code 503":       func(http.ResponseWriter, call) string { return `{"code":503,"data":null}` },
		"cut-off body":   func(out http.ResponseWriter, _ call) string { out.Header().Set("Content-Length", "999"); return good },
		"cut-off JSON":   func(http.ResponseWriter, call) string { return good[:len(good)-1] },
		"a proxy's page": func(http.ResponseWriter, call) string { return "<html>busy</html>" },
		"no answer":      func(_ http.ResponseWriter, c call) string { <-c.Context().Done(); return "" },
		"429": func(out http.ResponseWriter, _ call) string {
			out.Header().Set("Retry-After", "1")
			out.WriteHeader(http.StatusTooManyRequests)
			throttledAt = time.Now()
			return ""
		},
	} {
		take := w.serve(func(out http.ResponseWriter, c call) string {
			if c.number == 1 {
				return fault(out, c)
			}
			retriedAt = time.Now()
			return good
		})
		if w.options.Timeout = 0; name == "no answer" {
			w.options.Timeout = 2 * time.Second
		}
		w.succeeds(w.fetch("ODS_MEMBER", "", ""))
		want(t, name, len(take()), 2)
		if name == "429" && retriedAt.Sub(throttledAt) < time.Second {
			t.Errorf("retried %s after Retry-After: 1", retriedAt.Sub(throttledAt))
		}
	}
}

func TestLastingFaultsFailAtOnceWithoutTheToken(t *testing.T) {
	w := newWarehouse(t)
	w.options.Retries = 3
	var strayCalls atomic.Int32
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayCalls.Add(1) }))
	defer elsewhere.Close()

	for _, test := range []struct {
		status      int
		body, cause string
		calls       int
	}{
		{401, token, "rejected the token of site 1", 1},
		{200, `{"code":403,"msg":"no"}`, "--api-token", 1},
		{307, "", "redirects to", 1},
		{200, `{"code":1400,"msg":"bad ` + token + `"}`, "code 1400: bad [token]", 2},
		{404, "", "set path", 2},
		{200, `{"code":0,"data":{"total":1,"a":[],"b":[]}}`, "set list_path", 2},
	} {
		take := w.serve(func(out http.ResponseWriter, _ call) string {
			out.Header().Set("Location", elsewhere.URL+"/"+token)
			out.WriteHeader(test.status)
			return test.body
		})
		w.ends(w.fetch("ODS_MEMBER,ODS_TABLE", "", ""), "failed", test.cause)
		want(t, test.cause+": calls", len(take()), test.calls)
	}
	want(t, "calls to another host", strayCalls.Load(), 0)
	w.Want("select count(*) from meta.etl_run r where r::text like '%s3cret%'", "0")

	elsewhere.Close()
	w.options.Base, w.options.Retries = elsewhere.URL, 0
	w.ends(w.fetch("ODS_MEMBER,ODS_TABLE", "", ""), "failed", "cannot reach the API")
	w.Want("select status from etl.runs where request_id = (select max(request_id) from etl.requests) order by 1", "FAIL\nSKIP")
}

// serveBills answers with so many bills, and with each one's receipt unless it is broken.
func (w *warehouse) serveBills(count int, broken func(id string) bool) (take func() []call) {
	return w.serve(func(_ http.ResponseWriter, c call) string {
		if id := c.text("orderSettleId"); id != "" && broken(id) {
			return `{"code":1400,"msg":"out of order\u0000"}`
		} else if id != "" {
			return `{"code":0,"msg":"for ` + token + `","data":{"data":{"actualPayment":1}}}`
		}
		var bills []string
		for id := 1; id <= count; id++ {
			bills = append(bills, fmt.Sprintf(`{"siteProfile":{"id":900},"settleList":{"id":%d,"payTime":"2026-03-01 09:00:00"}}`, id))
		}
		return c.page(bills)
	})
}

const billsAndReceipts = "ODS_ORDER,ODS_SETTLEMENT_TICKET"

func TestReceiptsFollowChangedBillsAndBlockNothing(t *testing.T) {
	w := newWarehouse(t)
	take := w.serveBills(450, func(string) bool { return true })
	w.ends(w.fetch(billsAndReceipts, "2026-03-01", "2026-03-02"), "succeeded", "1400")
	if calls := len(take()); calls > 40 {
		t.Errorf("%d calls while receipts are out of order", calls)
	}

	w.serveBills(450, func(id string) bool { return id == "7" })
	w.ends(w.fetch(billsAndReceipts, "2026-03-01", "2026-03-02"), "succeeded", "1 of")
	w.Want("select count(*) from ods.settlement_ticket_details", "449")

	w.useSite(2) // Many receipts that never come do not keep a new one waiting.
	for _, count := range []int{150, 151} {
		w.serveBills(count, func(id string) bool { return id != "151" })
		w.ends(w.fetch(billsAndReceipts, "2026-03-01", "2026-03-02"), "succeeded", "1400")
	}
	w.wantLive("settlement_ticket_details", "151")

	w.useSite(1)
	take = w.serveBills(451, func(string) bool { return false })
	w.succeeds(w.fetch(billsAndReceipts, "2026-03-01", "2026-03-02"))
	want(t, "calls for five pages, the failed receipt and the new one", len(take()), 7)
	w.Want("select count(*) from ods.settlement_ticket_details where site_id = 1", "451")
}

func TestOnlineRecordsWhatOfflineReplays(t *testing.T) {
	w := newWarehouse(t)
	w.options.FetchRoot, w.options.Pretty, w.options.PageSize = filepath.Join(t.TempDir(), "saved"), true, 2
	const counts = `select (select count(*) from ods.settlement_records), (select count(*) from ods.settlement_ticket_details),
		(select count(*) from meta.etl_fetch), (select count(last_start) from meta.etl_cursor)`
	w.serveBills(3, func(string) bool { return false })
	w.succeeds(w.fetch(billsAndReceipts, "2026-03-01", "2026-03-02", "data_source", "online", "window_compensation_hours", "5"))
	w.Want(counts, "0|0|0|0")

	var names []string
	err := filepath.WalkDir(w.options.FetchRoot, func(path string, entry fs.DirEntry, err error) error {
		info, _ := entry.Info()
		want(t, "others' rights to "+path, info.Mode().Perm()&0o077, 0)
		if text, err := os.ReadFile(path); err == nil {
			names = append(names, entry.Name())
			want(t, "the token is in "+path, strings.Contains(string(text), token), false)
			want(t, "indented", strings.Contains(string(text), "\n  \"pages\": ["), true)
		}
		return err
	})
	want(t, "files", fmt.Sprint(names, err), "[settlement_records.json settlement_ticket_details.json] <nil>")

	w.succeeds(w.replay(w.options.FetchRoot))
	w.Want(counts, "3|3|3|1")
	w.Want(coveredDays, "03-01 08:00|03-02 08:00", "ODS_SETTLEMENT_RECORDS", w.site)

	w.serveBills(2, func(string) bool { return false })
	w.succeeds(w.fetch(billsAndReceipts, "2026-03-01", "2026-03-02"))
	w.Want(counts, "4|3|5|1")
	w.succeeds(w.replay(w.options.FetchRoot)) // What hybrid recorded is what it loaded.
	w.Want(counts, "4|3|5|1")
}
