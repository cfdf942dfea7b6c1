package fetch_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"strata/jobs/engine/queue"
	"strata/jobs/source/api/fetch"
)

// newShop declares the source api of the pipeline shop, with more arguments, and an endpoint things.
func newShop(t *testing.T, source, endpoint string, answer func(http.ResponseWriter, call) string) (*warehouse, func() []call) {
	w := newWarehouse(t)
	take := w.serve(answer)
	w.site, w.options.Pipeline = 0, "shop"
	w.Exec(`
		select etl.register_pipeline('shop');
		select etl.register_source('api', 'shop', 'http://127.0.0.1:1', page_size => 4, ` + source + `);
		select etl.register_endpoint('api', 'things', ` + endpoint + `)`)
	return w, take
}

// example declares one of sql/examples, for a server on loopback.
func example(t *testing.T, name, pipeline string, answer func(http.ResponseWriter, call) string) (*warehouse, func() []call) {
	w := newWarehouse(t)
	take := w.serve(answer)
	text, err := os.ReadFile("../../../../sql/examples/" + name)
	want(t, "reading the example", err, nil)
	w.Exec(string(text))
	w.Exec("update meta.etl_source set base_url = 'http://127.0.0.1:1'")
	w.site, w.options.Pipeline, w.options.PageSize = 0, pipeline, 4
	return w, take
}

func (w *warehouse) runOwn() queue.Result {
	w.t.Helper()
	return w.run(queue.Request{Pipeline: w.options.Pipeline})
}

func (c call) query(name string) string { return c.URL.Query().Get(name) }

func (c call) whole(name string) int {
	n, _ := strconv.Atoi(c.query(name))
	return n
}

// span is a JSON array of the records after one id, up to another.
func span(after, last int) string {
	records, _ := ids(after+1, last)
	return "[" + strings.Join(records, ",") + "]"
}

func upTo(last int) string {
	_, keys := ids(1, last)
	return keys
}

func TestAnAPILikeStripe(t *testing.T) {
	newest := int(time.Now().Unix()) - 60
	w, take := example(t, "stripe.sql", "billing", func(_ http.ResponseWriter, c call) string {
		after, _ := strconv.Atoi(strings.TrimPrefix(c.query("starting_after"), "ch_"))
		var charges []string
		for n := after + 1; n <= 8; n++ {
			if created := newest - n; c.whole("created[gte]") <= created && created < c.whole("created[lt]") {
				charges = append(charges, fmt.Sprintf(`{"id":"ch_%d","created":%d,"amount":%[1]d00}`, n, created))
			}
		}
		size := min(len(charges), c.whole("limit"))
		return fmt.Sprintf(`{"object":"list","url":"/v1/charges","has_more":%t,"data":[%s]}`,
			size < len(charges), strings.Join(charges[:size], ","))
	})
	w.succeeds(w.run(queue.Request{Pipeline: "billing", Params: params([]string{"window_split", "none"})}))
	w.Want("select count(*), sum(amount_in_cents), extract(epoch from max(created_at))::int from billing.charges",
		fmt.Sprint("8|3600|", newest-1))
	var cursors []string
	for _, c := range take() {
		cursors = append(cursors, c.query("starting_after"))
	}
	want(t, "has_more spares the call after a full last page", slices.Contains(cursors, "ch_8"), false)

	// Without the flag, only an empty page ends the list. With no cursor, nothing does.
	w.Exec("update meta.etl_source set more_path = null where source = 'stripe'")
	w.succeeds(w.runOwn())
	w.Exec("update meta.etl_source set cursor_field = 'uid' where source = 'stripe'")
	w.ends(w.runOwn(), "failed", `cursor_field "uid"`)
}

func TestAnAPILikeGitHub(t *testing.T) {
	longAgo := time.Now().AddDate(-3, 0, 0)
	updated := slices.Repeat([]time.Time{longAgo}, 9)
	w, take := example(t, "github.sql", "tracker", func(out http.ResponseWriter, c call) string {
		switch c.number {
		case 2:
			out.Header().Set("X-RateLimit-Remaining", "0")
			out.Header().Set("X-RateLimit-Reset", strconv.FormatInt(time.Now().Unix(), 10))
			out.WriteHeader(http.StatusForbidden)
			return `{"message":"API rate limit exceeded for user ID 1."}`
		case 4:
			out.Header().Set("Retry-After", "0")
			out.WriteHeader(http.StatusForbidden)
			return `{"message":"You have exceeded a secondary rate limit."}`
		}
		since, _ := time.Parse(time.RFC3339, c.query("since"))
		var issues []string
		for i, at := range updated {
			if at.After(since) && c.query("state") == "all" {
				issues = append(issues, fmt.Sprintf(`{"id":%d,"user":{"login":"u"},"created_at":%q,"updated_at":%q}`,
					i+1, longAgo.Format(time.RFC3339), at.Format(time.RFC3339)))
			}
		}
		page, size := max(c.whole("page"), 1), c.whole("per_page")
		link := func(page int, relation string) {
			query := c.URL.Query()
			query.Set("page", strconv.Itoa(page))
			out.Header().Add("Link", fmt.Sprintf(`<http://%s/repositories/1/issues?%s&fields=a,b>; rel=%q`, c.Host, query.Encode(), relation))
		}
		if page > 1 {
			link(page-1, "prev")
		}
		if page*size < len(issues) {
			link(page+1, "next")
		}
		return "[" + strings.Join(issues[(page-1)*size:min(page*size, len(issues))], ",") + "]"
	})
	w.options.Retries, w.options.FetchRoot = 1, t.TempDir()
	w.succeeds(w.runOwn())
	w.Want("select count(*), min(author) from tracker.issues", "9|u")
	w.Want("select count(rejected_at) from meta.etl_token", "0")
	want(t, "calls for three pages and two rate limits", len(take()), 5)

	// Only what was updated is asked for. That the others are missing from the answer deletes none.
	updated[2], updated = time.Now(), updated[:8]
	w.succeeds(w.runOwn())
	w.Want("select count(*), count(*) filter (where updated_at > created_at) from tracker.issues", "9|1")
	want(t, "calls for the change", len(take()), 1)

	w.Exec("update meta.etl_fetch set observed_at = observed_at - interval '29 days'")
	w.succeeds(w.runOwn())
	w.wantLive("issues", upTo(8))
	w.Want("select confirmed_at > now() - interval '1 hour' from meta.oldest_confirmations", "t")

	found, err := fetch.Scan(t.Context(), w.Pool, "tracker", w.options.FetchRoot, nil)
	want(t, "scanning", err, nil)
	w.succeeds(w.run(queue.Request{Pipeline: "tracker", Tasks: []string{"ODS_ISSUES"}, Inputs: found.Inputs}))
	w.wantLive("issues", upTo(8))
}

func TestAnAPILikeDjangoRESTFramework(t *testing.T) {
	size, host := 9, ""
	w, take := newShop(t, `paging => 'link', cursor_path => 'next', total_path => 'count'`, `'/things/', 'results', deletes => 'full'`,
		func(out http.ResponseWriter, c call) string {
			page, next := max(c.whole("page"), 1), "null"
			if (page-1)*4 >= size {
				out.WriteHeader(http.StatusNotFound)
				return `{"detail":"Invalid page."}`
			}
			if page*4 < size {
				next = fmt.Sprintf(`"http://%s/things/?page=%d"`, strings.Replace(c.Host, "127.0.0.1", host, min(len(host), 1)), page+1)
			}
			return fmt.Sprintf(`{"count":%d,"next":%s,"previous":null,"results":%s}`, size, next, span((page-1)*4, min(page*4, size)))
		})
	w.succeeds(w.runOwn())
	w.wantLive("things", upTo(9))

	// The same server under another name is another host.
	host = "localhost"
	take()
	w.ends(w.runOwn(), "failed", "which is not the source's host")
	want(t, "calls", len(take()), 1)

	host, size = "", 8
	w.Exec("update meta.etl_source set paging = 'page', page_param = 'page', cursor_path = null, total_path = null where source = 'api'")
	w.succeeds(w.runOwn())
	w.wantLive("things", upTo(8))

	w.Exec("update meta.etl_endpoint set paging = 'none' where entity = 'things'")
	w.ends(w.runOwn(), "failed", "paging is none, but next says")
	w.wantLive("things", upTo(8))
}

func TestAStatusCanEndAListOrMeanNoRecords(t *testing.T) {
	pages, status, more := 2, http.StatusNoContent, ""
	w, _ := newShop(t, `paging => 'page'`, `'/things', 'items', deletes => 'full'`, func(out http.ResponseWriter, c call) string {
		if page := c.whole("page"); 1 <= page && page <= pages {
			return `{"items":` + span((page-1)*4, page*4) + more + `}`
		}
		out.WriteHeader(status)
		return ""
	})
	w.succeeds(w.runOwn())
	w.wantLive("things", upTo(8))

	pages, more = 1, `,"has_more":true`
	w.ends(w.runOwn(), "failed", `"has_more" that more follow`)
	status = http.StatusNotFound
	w.ends(w.runOwn(), "failed", "HTTP 404")
	pages = 0
	w.ends(w.runOwn(), "failed", "HTTP 404", "empty_statuses")
	w.Exec("update meta.etl_endpoint set empty_statuses = '{404}' where entity = 'things'")
	w.succeeds(w.runOwn())
	w.wantLive("things", upTo(8))
}

func TestALastPageMayRepeatItsCursor(t *testing.T) {
	size, param, thenEmpty := 12, "after", false
	w, _ := newShop(t, `paging => 'cursor', page_param => 'after', cursor_path => 'next'`, `'/things', 'items', deletes => 'full'`,
		func(_ http.ResponseWriter, c call) string {
			after := c.whole(param)
			end := min(after+c.whole("limit"), size)
			if end < size || thenEmpty {
				return fmt.Sprintf(`{"items":%s,"next":"%d"}`, span(after, end), end)
			}
			return fmt.Sprintf(`{"items":%s,"next":"%d"}`, span(after, end), after)
		})
	w.succeeds(w.runOwn())
	w.wantLive("things", upTo(12))

	param = "cursor" // The service ignores the declared one.
	w.ends(w.runOwn(), "failed", "check page_param")
	w.wantLive("things", upTo(12))

	param = "after"
	for _, size = range []int{9, 7, 3} {
		thenEmpty = size == 7
		w.succeeds(w.runOwn())
		w.wantLive("things", upTo(size))
	}
}

func TestAGraphQLAPI(t *testing.T) {
	var failure string
	w, take := newShop(t, `method => 'POST', paging => 'cursor', page_param => 'variables.after', size_param => 'variables.first'`, `
		'/graphql', 'data.orders.edges', record_path => 'node', deletes => 'full',
		cursor_path => 'data.orders.pageInfo.endCursor', more_path => 'data.orders.pageInfo.hasNextPage',
		params => '{"query": "query ($first: Int, $after: String) { orders }", "variables": {"status": "any"}}'`,
		func(_ http.ResponseWriter, c call) string {
			var variables struct {
				First  int
				After  int `json:",string"`
				Status string
			}
			if json.Unmarshal(c.body["variables"], &variables) != nil || variables.Status != "any" || len(c.body) != 2 {
				return `{"errors":[{"message":"bad variables"}]}`
			}
			end := min(variables.After+variables.First, 9)
			switch {
			case c.number == 2:
				return `{"errors":[{"message":"Throttled","extensions":{"code":"THROTTLED"}}]}`
			case failure == "null" && variables.After > 4:
				return `{"data":{"orders":null}}`
			case strings.Contains(failure, "errors"):
				return `{"data":{"orders":{"edges":[{"node":{"id":1}}],"pageInfo":{"hasNextPage":false}}},` + failure + `}`
			}
			edges := strings.NewReplacer("{", `{"node":{`, "}", "}}").Replace(span(variables.After, end))
			return fmt.Sprintf(`{"errors":[],"data":{"orders":{"edges":%s,"pageInfo":{"endCursor":"%d","hasNextPage":%t}}}}`, edges, end, end < 9)
		})
	w.options.Retries = 1
	w.succeeds(w.runOwn())
	want(t, "calls for three pages and one that was throttled", len(take()), 4)

	failure = `"errors":[{"message":"Access denied for orders","path":["orders",1]}]`
	w.ends(w.runOwn(), "failed", "answered with an error: Access denied for orders")
	w.wantLive("things", upTo(9))

	failure = "null"
	w.ends(w.runOwn(), "failed", "that more follow, but none came")
	w.wantLive("things", upTo(9))
}

func TestPagesThatAreCountedFromZeroAreNoticed(t *testing.T) {
	for _, last := range []int{3, 9} { // With three, page 1 is empty.
		t.Run(strconv.Itoa(last), func(t *testing.T) {
			w, _ := newShop(t, "paging => 'page'", "'/things'", func(_ http.ResponseWriter, c call) string {
				return span(min(4*c.whole("page"), last), min(4*c.whole("page")+4, last))
			})
			isNoticed := func() bool {
				findings, err := fetch.New(w.options).Diagnose(t.Context(), w.Pool, "shop", 0)
				want(t, "the diagnosis's error", err, nil)
				return strings.Contains(fmt.Sprint(findings), "set first_page = 0 where source = 'api'")
			}
			want(t, "noticed", isNoticed(), true)
			w.ends(w.runOwn(), "failed", "set first_page = 0 where source = 'api'")
			w.Exec("update meta.etl_source set first_page = 0 where source = 'api'")
			want(t, "noticed once corrected", isNoticed(), false)
			w.succeeds(w.runOwn())
			w.Want("select count(*) from ods.things_current", strconv.Itoa(last))
		})
	}
}

func TestAWindowDeletesNothingThatAnotherFilterHasMoved(t *testing.T) {
	type thing struct{ created, updated string }
	things := map[int]thing{1: {"03-02", "03-02"}, 2: {"03-03", "03-25"}, 3: {"03-04", "03-04"}, 4: {"03-26", "03-26"}}
	isFiltered := true
	w, _ := newShop(t, "paging => 'none', time_format => 'date'",
		"'/things', start_param => 'from', end_param => 'to', time_field => 'created', deletes => 'window'",
		func(_ http.ResponseWriter, c call) string {
			var records []string
			for id, thing := range things {
				if updated := "2026-" + thing.updated; !isFiltered || c.query("from") <= updated && updated <= c.query("to") {
					records = append(records, fmt.Sprintf(`{"id":%d,"created":"2026-%s 12:00"}`, id, thing.created))
				}
			}
			return "[" + strings.Join(records, ",") + "]"
		})
	fetchDays := func(start, end string) queue.Result {
		return w.run(queue.Request{Pipeline: "shop", Start: "2026-" + start, End: "2026-" + end})
	}
	w.succeeds(fetchDays("03-21", "03-28"))
	w.ends(fetchDays("03-01", "03-08"), "failed", "the things record 2 is missing from the window of its time")
	w.wantLive("things", "2 4")

	// With no filter, a record comes in any window, and one that does not is gone.
	isFiltered = false
	delete(things, 2)
	w.succeeds(fetchDays("03-01", "03-08"))
	w.wantLive("things", "1 3 4")
}

func TestADeclaredPathAndQueryAreSentAsWritten(t *testing.T) {
	w, take := newShop(t, `paging => 'none'`, `'/projects/a%2Fb;v=1/台 5%?q=a;b&flag&z=%2f&s=x y', params => '{"n": "1;2"}'`,
		func(http.ResponseWriter, call) string { return "[]" })
	w.options.Base += "/v%2F1/?key=a;b"
	w.succeeds(w.runOwn())
	want(t, "the request", take()[0].RequestURI, "/v%2F1/projects/a%2Fb;v=1/%E5%8F%B0%205%25?n=1%3B2&key=a;b&q=a;b&flag&z=%2f&s=x%20y")
}

func TestKeysTimesAndMappingsTakeNestedFields(t *testing.T) {
	const record = `{"Shop":{"id":%q},"no":%q,"@meta.x":7,"meta":{"at":{"made":%s}}}`
	lastTime := `"soon"`
	w, _ := newShop(t, `paging => 'none'`, `'/things', key_field => 'shop.id, no', time_field => 'meta.at.made', deletes => 'full'`,
		func(http.ResponseWriter, call) string {
			return "[" + fmt.Sprintf(record, "a/b", "c", "1772359200") + "," + fmt.Sprintf(record, "a", "b/c", "1772445600") + "," +
				fmt.Sprintf(record, "a", "d", lastTime) + "]"
		})
	const rejects = "select record_key, field, value, superseded from etl.rejects"
	w.succeeds(w.runOwn())
	w.Want("select record_key, record_time::text from ods.things order by 1", "a%2Fb/c|2026-03-01 10:00:00\na/b%2Fc|2026-03-02 10:00:00")
	w.Want(rejects, "a/d|meta.at.made|soon|f")

	// The first two records are read from their payloads, and the third from the fields that its landing picks.
	w.Exec(`
		create table dwd.dwd_thing (record_key text primary key, made_at timestamptz, x bigint);
		select etl.register_mapping('DWD_THING', 'things', 'dwd.dwd_thing', 'fact',
			array[['made_at', 'Meta.at.made', 'etl.read_time', 'value'], ['x', '@meta.x', 'etl.read_bigint', 'value']])`)
	lastTime = `"2026-03-03T10:00Z"`
	w.succeeds(w.runOwn())
	w.Want("select string_agg(to_char(made_at at time zone 'UTC', 'DD HH24'), ',' order by made_at), sum(x) from dwd.dwd_thing", "01 10,02 10,03 10|21")
	w.Want(rejects, "a/d|meta.at.made|soon|t")

	// A record that is set aside is not missing: its last good version stays.
	lastTime = `"soon"`
	w.succeeds(w.runOwn())
	w.Want("select count(*) from ods.things_current", "3")
	w.Want(rejects, "a/d|meta.at.made|soon|f")
}

func TestTheDiagnosisShowsThePagingAndASelect(t *testing.T) {
	w, _ := newShop(t, `paging => 'page'`, `'/things', 'data', time_field => 'created'`, func(http.ResponseWriter, call) string {
		return `{"has_more":true,"total_count":9,"data":[
			{"id":1,"created":1772359200,"paid":true,"Sum":3,"tags":["a"],"it's":"x","seen":"2026-03-01T10:00Z","site_id":null}]}`
	})
	findings, err := fetch.New(w.options).Diagnose(t.Context(), w.Pool, "shop", 0)
	want(t, "error", err, nil)
	last := findings[len(findings)-1]
	want(t, "the paging fails", last.Status+" "+last.Message[:20], "fail a page only repeated")
	for _, phrase := range []string{"by page", "more_path => 'has_more'", "cursor_field => 'id'", "total_path => 'total_count'"} {
		want(t, phrase+" in "+last.Sample.Paging, strings.Contains(last.Sample.Paging, phrase), true)
	}

	w.Exec("insert into ods.things (site_id, record_key, observed_at, payload) values (0, '1', now(), $1)", last.Sample.Record)
	w.Exec("select etl.register_model('dm.things', $1, 'shop')", last.Sample.Select)
	w.Exec("call dm.refresh_things()")
	w.Want(`select id + 1, created = seen, not paid, "Sum" / 2 > 1, tags ->> 0, "it's" from dm.things`, "2|t|f|t|a|x")
	w.Want("select traced_by from etl.models where model = 'dm.things'", "record_key")
}

func TestPagesThatAreCountedFromOneLoadWhateverPageZeroIs(t *testing.T) {
	status := 0
	w, _ := newShop(t, "paging => 'page'", "'/things'", func(reply http.ResponseWriter, c call) string {
		if c.whole("page") == 0 && status != http.StatusOK {
			reply.WriteHeader(status)
			return ""
		}
		page := max(c.whole("page"), 1)
		return span(min(4*page-4, 6), min(4*page, 6))
	})
	for _, status = range []int{500, 200, 204, 400, 404} {
		w.succeeds(w.runOwn())
		w.wantLive("things", upTo(6))
	}
}

func TestKeysThatDifferDoNotMerge(t *testing.T) {
	w, _ := newShop(t, "paging => 'none'", "'/things'", func(http.ResponseWriter, call) string {
		return `[{"id":1,"ID":5},{"id":2,"ID":5},{"ID":5,"id":3},{"Id":4},
			{"id":"a","n":1},{"id":" a","n":2},{"id":"b ","n":3},{"id":"b","n":4},{"id":" c","n":5}]`
	})
	w.runOwn()
	w.Want("select string_agg(concat(record_key, payload ->> 'n'), ',' order by record_key) from ods.things_current",
		"1,2,3,4,a1,b4,c5")
	w.Want("select string_agg(value, ',' order by value collate \"C\") from etl.rejects", `" a","b "`)
}

func TestKeysThatDifferDoNotMergeAcrossFetches(t *testing.T) {
	var list string
	w, _ := newShop(t, "paging => 'none'", "'/things', start_param => 'from', end_param => 'to'",
		func(http.ResponseWriter, call) string { return list })
	for _, list = range []string{
		`[{"id":"a","n":1},{"id":"b ","n":2},{"id":" c","n":3}]`,
		`[{"id":" a","n":4},{"id":"b","n":5},{"id":" c","n":6}]`,
		`[{"id":"a","n":1},{"id":"b ","n":2},{"id":"c ","n":7}]`,
	} {
		w.succeeds(w.run(queue.Request{Pipeline: "shop", Start: "2026-03-01", End: "2026-03-02"}))
	}
	w.Want("select string_agg(concat(record_key, payload ->> 'n'), ',' order by record_key) from ods.things_current",
		"a1,b5,c6")
	w.Want(`select string_agg(value || (payload ->> 'n'), ',' order by value collate "C") from etl.rejects`,
		`" a"4,"b "2,"c "7`)
}

func TestAMappedColumnTakesTheFieldThatIsSpeltLikeIt(t *testing.T) {
	w, _ := newShop(t, "paging => 'none'", "'/things'", func(http.ResponseWriter, call) string {
		return `[{"id":1,"ID":"a"},{"id":2,"ID":"b"},{"ID":"c","id":3},{"Id":4}]`
	})
	w.Exec(`create table dwd.thing (record_key text primary key, small text, big text);
		select etl.register_mapping('THING', 'things', 'dwd.thing', 'fact', array[
			['small', 'id', 'etl.read_text', 'value'], ['big', 'ID', 'etl.read_text', 'value']])`)
	w.succeeds(w.runOwn())
	w.Want("select string_agg(small || big, ',' order by record_key) from dwd.thing", "1a,2b,3c,44")
}

func TestAPassingFailureDoesNotHidePageZero(t *testing.T) {
	failures := 1
	w, _ := newShop(t, "paging => 'page'", "'/things'", func(reply http.ResponseWriter, c call) string {
		if c.whole("page") == 0 && failures > 0 {
			failures--
			reply.WriteHeader(http.StatusServiceUnavailable)
			return ""
		}
		return span(min(4*c.whole("page"), 6), min(4*c.whole("page")+4, 6))
	})
	w.ends(w.runOwn(), "failed", "page 0 has records")
}

func TestASecondLookThatIsRefusedFailsNothing(t *testing.T) {
	var oldest time.Time
	w, take := newShop(t, "paging => 'none', time_format => 'epoch'",
		"'/things', start_param => 'from', end_param => 'to'", func(reply http.ResponseWriter, c call) string {
			if time.Unix(int64(c.whole("from")), 0).Before(oldest) {
				reply.WriteHeader(http.StatusBadRequest)
				return `{"error":"too old"}`
			}
			return "[]"
		})
	asOne := queue.Request{Pipeline: "shop", Params: params([]string{"window_split", "none"})}
	w.succeeds(w.run(asOne))
	const aDayPasses = `update meta.etl_fetch set observed_at = observed_at - interval '25 hours';
		update meta.etl_cursor set refused_at = refused_at - interval '25 hours'`

	// The window that reaches to now is fetched all the same, and the next request does not ask again.
	oldest = time.Now().AddDate(0, 0, -7)
	w.Exec(aDayPasses)
	w.ends(w.run(asOne), "succeeded", "refused a second look", "too old")
	w.Want("select count(*) from meta.etl_fetch where observed_at > now() - interval '1 hour'", "1")
	w.Want("select count(*) from meta.etl_failure", "0")
	take()
	w.succeeds(w.run(asOne))
	want(t, "calls", len(take()), 1)

	// A refusal that has passed is made up for.
	oldest = time.Time{}
	w.Exec(aDayPasses)
	w.succeeds(w.run(asOne))
	w.succeeds(w.run(asOne))
	w.Want(`select bool_or(lower(span) = (select last_start from meta.etl_cursor where task_code = 'ODS_THINGS')),
		max(upper(span) - lower(span)) >= '28 days'
		from meta.etl_fetch where observed_at > now() - interval '1 hour'`, "t|t")

	// What is asked for by name, or has never been fetched, still fails.
	oldest = time.Now().AddDate(0, 0, 1)
	w.ends(w.run(asOne), "failed", "too old")
	day := time.Now().AddDate(0, 0, -20)
	asOne.Start, asOne.End = day.Format(time.DateOnly), day.AddDate(0, 0, 1).Format(time.DateOnly)
	w.ends(w.run(asOne), "failed", "too old")
}
