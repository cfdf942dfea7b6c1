package fetch_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"strata/jobs/engine/queue"
	"strata/jobs/source/api/fetch"
)

func TestAnotherAPIIsOnlyADeclaration(t *testing.T) {
	w := newWarehouse(t)
	records, keys := ids(0, 4)
	from := func(start int) string { return strings.Join(records[min(start, 5):min(start+2, 5)], ",") }
	take := w.serve(func(_ http.ResponseWriter, c call) string {
		number := func(name string) int { n, _ := strconv.Atoi(c.URL.Query().Get(name)); return n }
		switch after := number("after"); {
		case c.URL.Path == "/page":
			return "[" + from(2*number("page")) + "]"
		case c.URL.Path == "/offset":
			return `{"count":"5","items":[` + from(number("offset")) + `]}`
		case after < 4:
			return fmt.Sprintf(`{"result":{"items":[%s]},"meta":{"next":%d}}`, from(after), after+2)
		}
		return `{"result":{"items":[` + from(4) + `]},"meta":{"next":null}}`
	})
	w.options.Environ = []string{"SHOP_URL=" + w.options.Base, "SHOP_KEY=shop-key"}
	w.Exec(`
		select etl.register_pipeline('shop', 'UTC', '00:00');
		select etl.register_source('by_page', 'shop', 'http://127.0.0.1:1', 'SHOP_URL', first_page => 0, size_param => 'per_page', page_size => 2);
		select etl.register_source('by_offset', 'shop', 'http://127.0.0.1:1', 'SHOP_URL', paging => 'offset', total_path => 'count',
			token_variable => 'SHOP_KEY', token_header => 'X-Key', token_prefix => '');
		select etl.register_source('by_cursor', 'shop', 'http://127.0.0.1:1', 'SHOP_URL', paging => 'cursor', page_param => 'after', cursor_path => 'meta.next');
		select etl.register_endpoint('by_page', 'a', '/page', deletes => 'full', params => '{"tag": ["x y", 1]}');
		select etl.register_endpoint('by_offset', 'b', '/offset', 'items', start_param => 'from', end_param => 'to');
		select etl.register_endpoint('by_cursor', 'c', '/cursor?v=2', 'result.items')`)
	w.succeeds(w.run(queue.Request{Pipeline: "shop", Start: "2026-03-01", End: "2026-03-02"}))

	w.site = 0
	for _, entity := range []string{"a", "b", "c"} {
		w.wantLive(entity, keys)
	}
	last := map[string]string{}
	for _, c := range take() {
		last[c.URL.Path] = fmt.Sprint(c.Method, " ", c.URL.RawQuery, " ", c.Header["Authorization"], c.Header["X-Key"])
	}
	want(t, "page", last["/page"], "GET page=3&per_page=2&tag=x+y&tag=1 [] []")
	want(t, "offset", last["/offset"], "GET from=2026-03-01T00%3A00%3A00Z&limit=100&offset=4&to=2026-03-02T00%3A00%3A00Z [] [shop-key]")
	want(t, "cursor", last["/cursor"], "GET after=4&limit=100&v=2 [] []")

	w.WantError("select etl.register_endpoint('by_page', 'member_profiles', '/x')", "belongs to source feiqiu")
	w.WantError("select etl.register_endpoint('nope', 'x', '/x')", "by_cursor, by_offset, by_page, feiqiu")
	w.WantError("select etl.register_endpoint('by_page', 'x', '/x', deletes => 'window')", "needs start_param and time_field")
	w.WantError("update meta.etl_endpoint set path = '.example.com/x'", "path starts with a slash")
}

func TestACorrectionSurvivesADeploy(t *testing.T) {
	w := newWarehouse(t)
	declare := func(path, key string) {
		w.Exec(fmt.Sprintf("set local strata.deploying = on; select etl.register_endpoint('feiqiu', 'x', '%s', key_field => '%s')", path, key))
	}
	declare("/guess", "id")
	w.Exec("update meta.etl_endpoint set path = '/right' where entity = 'x'")
	declare("/guess", "code")
	w.Want("select path, key_field from meta.etl_endpoint where entity = 'x'", "/right|code")
	declare("/confirmed", "code")
	w.Want("select path from meta.etl_endpoint where entity = 'x'", "/confirmed")
}

func jwt(expiry time.Time) string {
	return "header." + base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, `{"exp":%d}`, expiry.Unix())) + ".signature"
}

func TestEachSiteUsesItsOwnTokenAndAddress(t *testing.T) {
	w := newWarehouse(t)
	answer := func(http.ResponseWriter, call) string { return reply(0) }
	general := w.serve(answer)
	environ := []string{"FEIQIU_API_BASE=" + w.options.Base}
	own := w.serve(answer)
	environ = append(environ, "FEIQIU_API_BASE_2="+w.options.Base,
		"FEIQIU_TOKEN_FILE_2="+write(t, t.TempDir(), "token", "\ufeffBearer second\r\n"))
	w.options = fetch.Options{Pipeline: "feiqiu", Environ: environ}
	w.ends(w.fetch("ODS_MEMBER", "", ""), "failed", "no API token for site 1", "FEIQIU_TOKEN_FILE")

	w.useSite(2)
	queues, err := fetch.New(w.options).Queues(t.Context(), w.Pool)
	want(t, "queues", fmt.Sprint(queues, err), "[fetch_feiqiu_2] <nil>")

	w.options.Environ = append(w.options.Environ, "FEIQIU_TOKEN=first")
	w.succeeds(w.run(queue.Request{Pipeline: "feiqiu", Tasks: []string{"ODS_MEMBER"}}))
	want(t, "site 1", general()[0].Header.Get("Authorization"), "Bearer first")
	want(t, "site 2", own()[0].Header.Get("Authorization"), "Bearer second")
}
