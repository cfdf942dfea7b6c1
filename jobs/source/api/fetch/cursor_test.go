package fetch_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"strata/jobs/engine/queue"
	"strata/jobs/source/api/fetch"
)

// cursorService serves the records 1 to size. It is asked for pages of 4, and its cursor is declared at meta.next.
type cursorService struct {
	size int
	// most caps its pages. With a fixed size it ignores the limit, and with a least size it refuses smaller ones.
	most, fixed, least int
	// more and last are the other members of a page that is not the last, with # for its cursor, and of the last.
	more, last string
}

func (s *cursorService) answer(out http.ResponseWriter, c call) string {
	after, _ := strconv.Atoi(c.URL.Query().Get("after"))
	limit, _ := strconv.Atoi(c.URL.Query().Get("limit"))
	switch {
	case limit < s.least:
		out.WriteHeader(http.StatusBadRequest)
		return ""
	case s.fixed > 0:
		limit = s.fixed
	case s.most > 0:
		limit = min(limit, s.most)
	}
	end, members := min(after+limit, s.size), s.last
	if end < s.size {
		members = strings.ReplaceAll(s.more, "#", strconv.Itoa(end))
	}
	records, _ := ids(after+1, end)
	return `{"data":[` + strings.Join(records, ",") + `]` + members + `}`
}

// cursorShop declares the service, whose list had the records 1 to 9 when it was last fetched.
func cursorShop(t *testing.T) (*warehouse, *cursorService) {
	w, service := newWarehouse(t), &cursorService{size: 9, more: `,"meta":{"next":#}`}
	w.serve(service.answer)
	w.site, w.options.Pipeline = 0, "shop"
	w.Exec(`
		select etl.register_pipeline('shop', 'UTC', '00:00');
		select etl.register_source('shop', 'shop', 'http://127.0.0.1:1', paging => 'cursor', page_param => 'after',
			page_size => 4, cursor_path => 'meta.next');
		select etl.register_endpoint('shop', 'things', '/things', 'data', deletes => 'full')`)
	w.succeeds(w.run(queue.Request{Pipeline: "shop"}))
	return w, service
}

func TestAListWithNoSignOfItsEndDeletesNothing(t *testing.T) {
	w, service := cursorShop(t)
	_, all := ids(1, 9)
	for fields, s := range map[string]cursorService{
		"has: token":              {size: 9, more: `,"token":#`},
		"has: meta.token":         {size: 9, most: 3, more: `,"meta":{"token":#}`},
		"has: has_more":           {size: 9, fixed: 2, more: `,"has_more":true`},
		"has: nothing":            {size: 9, least: 4},
		"has: meta.next.after":    {size: 9, fixed: 2, more: `,"meta":{"next":{"after":#}}`},
		"has: meta.next. If":      {size: 9, fixed: 2, more: `,"meta":{"next":[#]}`},
		"has: meta.next, meta.at": {size: 9, fixed: 2, more: `,"meta":{"next":true,"at":#}`},
	} {
		*service = s
		w.ends(w.run(queue.Request{Pipeline: "shop"}), "failed", `cursor_path "meta.next"`, fields)
		w.wantLive("things", all)
		w.Want("select count(*) from etl.status where pipeline = 'shop' and state = 'fresh'", "0")
	}
	w.Want("select count(*) from meta.etl_fetch where complete", "1")

	findings, err := fetch.New(w.options).Diagnose(t.Context(), w.Pool, "shop", 0)
	want(t, "the diagnosis names it", err == nil && strings.Contains(fmt.Sprint(findings), "fail nothing shows"), true)

	w.Exec("update meta.etl_endpoint set paging = 'none' where entity = 'things'")
	*service = cursorService{size: 9, fixed: 2, more: `,"meta":{"next":#}`}
	w.ends(w.run(queue.Request{Pipeline: "shop"}), "failed", "paging is none", "cursor_path")
	w.Exec("update meta.etl_source set total_path = 'total' where source = 'shop'")
	service.more = `,"total":9`
	w.ends(w.run(queue.Request{Pipeline: "shop"}), "failed", "2 distinct records came of a reported total of 9")
	w.wantLive("things", all)
}

func TestEverySignOfAListsEndLetsItDelete(t *testing.T) {
	w, service := cursorShop(t)
	const next = `,"meta":{"next":#}`
	for _, s := range []cursorService{
		{size: 8, more: next},
		{size: 7, fixed: 7, last: `,"meta":{"next":null}`},
		{size: 6, fixed: 6, last: `,"meta":{"next":""}`},
		{size: 5, fixed: 5, last: `,"meta":null`},
		{size: 4, more: next}, // A full page, but a smaller one brings a cursor.
		{size: 3, least: 4, last: `,"has_more":false`},
		{size: 2, fixed: 4},
		{size: 1},
	} {
		*service = s
		w.succeeds(w.run(queue.Request{Pipeline: "shop"}))
		_, keys := ids(1, s.size)
		w.wantLive("things", keys)
	}
}

func TestARecordingNeedsASignOfItsEndToo(t *testing.T) {
	w, service := cursorShop(t)
	replay := func(path string) {
		t.Helper()
		found, err := fetch.Scan(t.Context(), w.Pool, "shop", path, nil)
		want(t, "scanning", err, nil)
		w.run(queue.Request{Pipeline: "shop", Tasks: []string{"ODS_THINGS"}, Inputs: found.Inputs})
	}
	for _, rest := range []string{`,{"id":3},{"id":4}]`, `],"has_more":true`, `],"meta":{"next":2}`} {
		var now string
		want(t, "the time", w.Pool.QueryRow(t.Context(), "select to_json(now())::text").Scan(&now), nil)
		page := `{"response":{"data":[{"id":1},{"id":2}` + rest + `}}`
		replay(write(t, t.TempDir(), "things.json", fmt.Sprintf(`{"dumped_at":%s,"pages":[%s],"total_records":%d}`,
			now, page, strings.Count(page, `"id"`))))
		w.wantLive("things", "1 2 3 4 5 6 7 8 9")
	}
	w.Want("select count(*) from meta.etl_fetch where not complete", "3")

	service.size, w.options.FetchRoot = 4, t.TempDir()
	w.succeeds(w.run(queue.Request{Pipeline: "shop", Params: params([]string{"data_source", "online"})}))
	replay(w.options.FetchRoot)
	w.wantLive("things", "1 2 3 4")
}
